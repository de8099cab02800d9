package lab3;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class MazeSolver {
    private static final int[] DX = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};

    private final boolean[][] free;
    private final List<String> path = new ArrayList<>();

    MazeSolver(Scanner in) {
        free = new boolean[in.nextInt()][in.nextInt()];
        for (boolean[] row : free) {
            for (int j = 0; j < row.length; j++) {
                row[j] = in.nextInt() == 0;
            }
        }
    }

    boolean solve(int x, int y, int endX, int endY) {
        if (x < 0 || x >= free.length || y < 0 || y >= free[0].length || !free[x][y]) {
            return false;
        }
        free[x][y] = false;
        path.add("(" + x + "," + y + ")");
        if (x == endX && y == endY) {
            return true;
        }
        for (int k = 0; k < 8; k++) {
            if (solve(x + DX[k], y + DY[k], endX, endY)) {
                return true;
            }
        }
        path.remove(path.size() - 1);
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        MazeSolver solver = new MazeSolver(in);
        if (solver.solve(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt())) {
            System.out.println("Path: " + solver.path);
        } else {
            System.out.println("The maze could not be solved.");
        }
    }
}
