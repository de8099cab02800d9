#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Point {
    int r, c;
};

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> grid(rows, vector<int>(cols));
    for (auto &line : grid)
        for (int &cell : line) cin >> cell;
    Point start, goal;
    cin >> start.r >> start.c >> goal.r >> goal.c;

    // search from the goal, so that the links lead forwards
    vector<vector<Point>> link(rows, vector<Point>(cols, {-1, -1}));
    queue<Point> q;
    if (grid[goal.r][goal.c] == 0) {
        link[goal.r][goal.c] = goal;
        q.push(goal);
    }
    for (; !q.empty(); q.pop()) {
        Point p = q.front();
        for (int r = max(p.r - 1, 0); r <= min(p.r + 1, rows - 1); r++)
            for (int c = max(p.c - 1, 0); c <= min(p.c + 1, cols - 1); c++)
                if (grid[r][c] == 0 && link[r][c].r < 0) {
                    link[r][c] = p;
                    q.push({r, c});
                }
    }

    if (link[start.r][start.c].r < 0) {
        cout << "No solution" << endl;
        return 0;
    }
    for (Point p = start; p.r != goal.r || p.c != goal.c; p = link[p.r][p.c])
        cout << "(" << p.r << ", " << p.c << ") -> ";
    cout << "(" << goal.r << ", " << goal.c << ")" << endl;
}
