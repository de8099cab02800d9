// STUDENT
import java.util.*;

public class Maze {
    static final int[] DR = {ROW_STEPS}, DC = {COLUMN_STEPS};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int[][] maze = new int[rows][cols];
        for (int[] line : maze)
            for (int j = 0; j < cols; j++) line[j] = in.nextInt();
        int startRow = in.nextInt(), startCol = in.nextInt(), endRow = in.nextInt(), endCol = in.nextInt();

        Stack<int[]> path = new Stack<>();
        path.push(new int[] {startRow, startCol, 0});
        maze[startRow][startCol] = 2;
        while (!path.isEmpty() && (path.peek()[0] != endRow || path.peek()[1] != endCol)) {
            int[] at = path.peek();
            if (at[2] == 8) {
                path.pop();
                continue;
            }
            int row = at[0] + DR[at[2]], col = at[1] + DC[at[2]];
            at[2]++;
            if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] != 0) continue;
            maze[row][col] = 2;
            path.push(new int[] {row, col, 0});
        }
        if (path.isEmpty()) System.out.println("no path");
        for (int[] step : path) System.out.println("(" + step[0] + "," + step[1] + ")");
    }
}
