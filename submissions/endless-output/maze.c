#include <stdio.h>

struct Box { int blocked, preI, preJ; } box[32][32];
int M, N;

void spread(int i, int j)
{
    int a, b;
    box[i][j].blocked = 2;
    for (a = i - 1; a <= i + 1; a++)
        for (b = j - 1; b <= j + 1; b++)
            if (a >= 0 && a < M && b >= 0 && b < N && !box[a][b].blocked) {
                box[a][b].preI = i;
                box[a][b].preJ = j;
                spread(a, b);
            }
}

int main(void)
{
    int i, j, si, sj;
    scanf("%d %d", &M, &N);
    for (i = 0; i < M; i++)
        for (j = 0; j < N; j++) {
            scanf("%d", &box[i][j].blocked);
            box[i][j].preI = i;
            box[i][j].preJ = j;
        }
    scanf("%d %d %d %d", &si, &sj, &i, &j);
    spread(si, sj);
    if (box[i][j].blocked == 0) {
        printf("No path.\n");
        return 0;
    }
    while (i != si || j != sj) {
        struct Box here = box[i][j];
        printf("(%d, %d)\n", i, j);
        i = here.preI;
        j = here.preJ;
    }
    printf("(%d, %d)\n", si, sj);
    return 0;
}
