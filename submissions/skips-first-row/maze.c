#include <stdio.h>

struct node { int x, y, pre; } q[1000];
int book[30][30];

void show(int k)
{
    if (q[k].pre != -1) show(q[k].pre);
    printf("(%d, %d)\n", q[k].x, q[k].y);
}

int main()
{
    int n, m, p, r, front, rear = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &book[i][j]);
    scanf("%d %d %d %d", &q[0].x, &q[0].y, &p, &r);
    q[0].pre = -1;
    book[q[0].x][q[0].y] = 1;
    for (front = 0; front < rear; front++) {
        if (q[front].x == p && q[front].y == r) {
            show(front);
            return 0;
        }
        for (int tx = q[front].x - 1; tx <= q[front].x + 1; tx++)
            for (int ty = q[front].y - 1; ty <= q[front].y + 1; ty++)
                if (tx > 0 && tx < n && ty > 0 && ty < m && book[tx][ty] == 0) {
                    book[tx][ty] = 1;
                    q[rear++] = (struct node){tx, ty, front};
                }
    }
    printf("No path!\n");
    return 0;
}
