#include <cstdio>
struct Point { int x, y; };
class Maze {
    static const int H = 5, W = 6;
    bool open[H][W] = {
        {true,  false, true,  true,  true,  false},
        {true,  true,  true,  false, true,  true},
        {false, true,  false, false, false, true},
        {true,  true,  false, true,  true,  true},
        {true,  false, true,  true,  false, false}};
    Point trail[H * W];
    int size = 0;
public:
    bool search(Point p, Point goal) {
        if (p.x < 0 || p.y < 0 || p.x >= W || p.y >= H || !open[p.y][p.x]) return false;
        open[p.y][p.x] = false;
        trail[size++] = p;
        if (p.x == goal.x && p.y == goal.y) return true;
        const Point moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        for (Point d : moves)
            if (search({p.x + d.x, p.y + d.y}, goal)) return true;
        size--;
        return false;
    }
    void print() const { for (int i = 0; i < size; i++) std::printf("(%d,%d) ", trail[i].x, trail[i].y); }
};
int main() {
    Maze maze;
    if (maze.search({0, 0}, {2, 4})) maze.print();
    else std::puts("no path");
}
