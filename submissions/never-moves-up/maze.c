#include <stdio.h>

enum { ROAD, WALL, TRIED };

const int DIR[8][2] = {
    {0, 1},  /* east */
    {1, 0},  /* south */
    {0, -1}, /* west */
    {1, 0},  /* north */
    {1, 1}, {-1, 1}, {1, -1}, {-1, -1},
};
int field[40][40], lines, columns, a, b;

int seek(int i, int j, char *text, int used)
{
    if (i < 0 || i >= lines || j < 0 || j >= columns || field[i][j] != ROAD) return 0;
    field[i][j] = TRIED;
    used += sprintf(text + used, "maze[%d][%d], ", i, j);
    if (i == a && j == b) {
        text[used - 2] = '\0';
        return 1;
    }
    int d = 0;
    while (d < 8 && !seek(i + DIR[d][0], j + DIR[d][1], text, used)) d++;
    return d < 8;
}

int main()
{
    static char text[20000];
    int i, j;
    scanf("%d%d", &lines, &columns);
    for (i = 0; i < lines; ++i)
        for (j = 0; j < columns; ++j) scanf("%d", &field[i][j]);
    scanf("%d%d%d%d", &i, &j, &a, &b);
    puts(seek(i, j, text, 0) ? text : "No path");
    return 0;
}
