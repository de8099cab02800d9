// STUDENT
INCLUDES
using namespace std;

const int dr[8] = {ROW_STEPS}, dc[8] = {COLUMN_STEPS};

struct Step {
    int row, col, dir;
};

int main() {
    int rows, cols, startRow, startCol, endRow, endCol;
    cin >> rows >> cols;
    vector<vector<int>> maze(rows, vector<int>(cols));
    for (auto &line : maze)
        for (int &cell : line) cin >> cell;
    cin >> startRow >> startCol >> endRow >> endCol;

    vector<Step> path{{startRow, startCol, 0}};
    maze[startRow][startCol] = 2;
    while (!path.empty() && (path.back().row != endRow || path.back().col != endCol)) {
        Step &at = path.back();
        if (at.dir == 8) {
            path.pop_back();
            continue;
        }
        int row = at.row + dr[at.dir], col = at.col + dc[at.dir];
        at.dir++;
        if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col]) continue;
        maze[row][col] = 2;
        path.push_back({row, col, 0});
    }
    if (path.empty()) cout << "no path" << endl;
    for (const Step &step : path) cout << "(" << step.row << "," << step.col << ")" << endl;
    return 0;
}
