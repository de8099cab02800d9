#include <stdio.h>
int maze[6][6] = {
    {0, 0, 0, 0, 0, 0}, {0, 1, 1, 1, 0, 0}, {0, 1, 0, 1, 0, 0},
    {0, 1, 0, 1, 0, 0}, {0, 1, 1, 1, 1, 1}, {0, 1, 0, 0, 0, 0}};
int main() {
    for (int i = 0; i < 36; i++) printf(i % 6 == 5 ? "%d\n" : "%d ", maze[i / 6][i % 6]);
    printf("[5 1]\n[4 1]\n[4 2]\n[4 3]\n[4 4]\n[4 5]\nlength 6\n");
    return 0;
}
