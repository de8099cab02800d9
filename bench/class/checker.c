/* The baseline's checker: checker MAZE SOLVABLE < output. Exits with 0 for a right answer. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *file = fopen(argv[1], "r");
    int rows, cols, lastRow, lastCol, endRow, endCol, row, col, steps = 0;
    if (argc != 3 || !file || fscanf(file, "%d %d", &rows, &cols) != 2) return 2;
    int *closed = malloc(sizeof(int) * rows * cols);
    for (int i = 0; i < rows * cols; i++)
        if (fscanf(file, "%d", &closed[i]) != 1) return 2;
    if (fscanf(file, "%d %d %d %d", &lastRow, &lastCol, &endRow, &endCol) != 4) return 2;
    if (argv[2][0] == '0') return getchar() != 'n';

    while (scanf(" (%d,%d)", &row, &col) == 2) {
        int reach = steps++ > 0;
        if (abs(row - lastRow) > reach || abs(col - lastCol) > reach) return 1;
        if (row < 0 || col < 0 || row >= rows || col >= cols || closed[row * cols + col]++) return 1;
        lastRow = row, lastCol = col;
    }
    return !(steps > 0 && lastRow == endRow && lastCol == endCol);
}
