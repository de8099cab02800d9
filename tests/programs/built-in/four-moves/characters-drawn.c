#include <stdio.h>
char maze[7][9] = {
    {'#','#','#','#','#','#','#','#','#'},
    {'S',' ',' ',' ','#',' ',' ',' ','#'},
    {'#',' ','#',' ','#',' ','#',' ','#'},
    {'#',' ','#',' ',' ',' ','#',' ','#'},
    {'#',' ','#','#','#','#','#',' ','#'},
    {'#',' ',' ',' ','#',' ',' ',' ','E'},
    {'#','#','#','#','#','#','#','#','#'}};
/* No bounds check: the outer wall stops the search. */
int visit(int r, int c) {
    if (maze[r][c] == 'E') return 1;
    if (maze[r][c] != ' ') return 0;
    maze[r][c] = '*';
    if (visit(r, c + 1) || visit(r + 1, c) || visit(r, c - 1) || visit(r - 1, c)) return 1;
    maze[r][c] = ' ';
    return 0;
}
int main() {
    if (!visit(1, 1)) { printf("No solution\n"); return 0; }
    for (int r = 0; r < 7; r++) printf("%.9s\n", maze[r]);
    return 0;
}
