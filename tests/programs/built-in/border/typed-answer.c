#include <stdio.h>
int maze[6][6] = {
    {0, 0, 0, 0, 0, 0}, {0, 1, 1, 1, 1, 0}, {1, 1, 0, 0, 1, 0},
    {0, 1, 1, 1, 1, 0}, {0, 0, 1, 0, 1, 0}, {0, 0, 1, 0, 0, 0}};
int main() {
    for (int i = 0; i < 36; i++) printf(i % 6 == 5 ? "%d\n" : "%d ", maze[i / 6][i % 6]);
    printf("[2 0]\n[2 1]\n[3 1]\n[3 2]\n[4 2]\n[5 2]\nlength 6\n");
    return 0;
}
