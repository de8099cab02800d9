#include <stdio.h>

int open_at(int r, int c) { return c == 2 || (r == 1 && c > 0 && c < 4); }

int main(void) {
    for (int r = 4; r >= 0 && open_at(r, 2); r--) printf("[%d %d]\n", r, 2);
}
