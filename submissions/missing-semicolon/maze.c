#include <stdio.h>

int main(void)
{
    int maze[25][25];
    int rows, cols

    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            scanf("%d", &maze[i][j]);
    /* TODO: search */
    return 0;
}
