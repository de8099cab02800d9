#include <stdio.h>

int mg[26][26];
int X[700], Y[700], D[700];
int mx[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int my[8] = {1, 1, 0, -1, -1, -1, 0, 1};

int main()
{
    int m, n, xe, ye, i, j, t = 0;
    scanf("%d %d", &m, &n);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &mg[i][j]);
    scanf("%d %d %d %d", X, Y, &xe, &ye);
    mg[X[0]][Y[0]] = -1;
    while (t >= 0 && X[t] != xe && Y[t] != ye)
    {
        i = X[t] + mx[D[t]];
        j = Y[t] + my[D[t]];
        D[t]++;
        if (i >= 0 && i < m && j >= 0 && j < n && mg[i][j] == 0)
        {
            t++;
            X[t] = i; Y[t] = j; D[t] = 0;
            mg[i][j] = -1;
        }
        while (t >= 0 && D[t] == 8) t--;
    }
    if (t < 0) printf("没有通路\n");
    else printf("迷宫路径如下：\n");
    for (i = 0; i <= t; i++) printf("(%d,%d) ", X[i], Y[i]);
    return 0;
}
