#include <stdbool.h>
#include <stdio.h>

typedef struct { int r, c; } Pos;

int size_r, size_c, walls[22][22];
bool visited[22][22];
Pos target, route[500];

bool can_enter(Pos p) {
    return p.r >= 0 && p.c >= 0 && p.r < size_r && p.c < size_c && !walls[p.r][p.c] && !visited[p.r][p.c];
}

bool extend(int last) {
    static const Pos steps[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Pos here = route[last];
    if (here.r == target.r && here.c == target.c) {
        for (Pos *p = route; p <= route + last; p++) printf("(%d,%d) ", p->r, p->c);
        return true;
    }
    for (int s = 0; s < 8; s++) {
        Pos next = {here.r + steps[s].r, here.c + steps[s].c};
        if (!can_enter(next)) continue;
        visited[next.r][next.c] = true;
        route[last + 1] = next;
        if (extend(last + 1)) return true;
    }
    return false;
}

int main(void) {
    scanf("%d %d", &size_r, &size_c);
    for (int r = 0; r < size_r; r++)
        for (int c = 0; c < size_c; c++) scanf("%d", walls[r] + c);
    scanf("%d %d %d %d", &route[0].r, &route[0].c, &target.r, &target.c);
    puts(extend(0) ? "" : "Path not found");
}
