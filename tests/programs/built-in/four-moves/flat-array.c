#include <stdio.h>
#define ROWS 5
#define COLS 8
static char cells[ROWS * COLS] = {
    1, 1, 0, 1, 1, 1, 1, 0,
    0, 1, 0, 1, 0, 0, 1, 1,
    1, 1, 1, 1, 0, 1, 0, 1,
    1, 0, 0, 1, 0, 1, 1, 1,
    1, 1, 0, 1, 1, 0, 0, 1};
static const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
static int route[ROWS * COLS], length;
static int go(int r, int c) {
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS || cells[r * COLS + c] != 1) return 0;
    cells[route[length++] = r * COLS + c] = 2;
    if (r == ROWS - 1 && c == COLS - 1) return 1;
    for (int d = 0; d < 4; d++)
        if (go(r + dx[d], c + dy[d])) return 1;
    length--;
    return 0;
}
int main(void) {
    if (!go(0, 0)) printf("There is no way out.\n");
    for (int i = 0; i < length; i++) printf("step %d: (%d,%d)\n", i + 1, route[i] / COLS, route[i] % COLS);
    return 0;
}
