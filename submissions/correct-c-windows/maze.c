#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int a[25][25];
int n, ex, ey;

int go(int x, int y)
{
	int dx, dy, ok;
	if (x < 0 || y < 0 || x >= n || y >= n || a[x][y] != 0)
		return 0;
	a[x][y] = -1;
	ok = x == ex && y == ey;
	for (dx = 1; dx >= -1 && !ok; dx--)
		for (dy = 1; dy >= -1 && !ok; dy--)
			ok = go(x + dx, y + dy);
	if (ok)
		printf("[%d %d]\n", x, y);
	return ok;
}

void main()
{
	int i, sx, sy;
	system("cls");
	scanf_s("%d", &n);
	for (i = 0; i < n * n; i++)
		scanf_s("%d", &a[i / n][i % n]);
	scanf_s("%d %d %d %d", &sx, &sy, &ex, &ey);
	if (!go(sx, sy))
		printf("There is no way out!\n");
	system("pause");
}
