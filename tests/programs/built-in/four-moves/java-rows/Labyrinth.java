import java.util.*;

public class Labyrinth {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private final int[][] map = new int[][] {
        new int[] {0, 1, 0, 0, 0, 0},
        new int[] {0, 1, 0, 1, 1, 0},
        new int[] {0, 0, 0, 0, 1, 0},
        new int[] {1, 1, 0, 1, 0, 0},
        new int[] {0, 0, 0, 1, 0, 1},
        new int[] {0, 1, 0, 1, 0, 0},
    };
    private final boolean[][] seen = new boolean[6][6];
    private final Deque<String> path = new ArrayDeque<>();

    boolean walk(int r, int c) {
        if (r < 0 || c < 0 || r >= map.length || c >= map[0].length || map[r][c] == 1 || seen[r][c]) return false;
        seen[r][c] = true;
        path.addLast("(" + r + ", " + c + ")");
        if (r == map.length - 1 && c == map[0].length - 1) return true;
        for (int[] d : DIRS) if (walk(r + d[0], c + d[1])) return true;
        path.removeLast();
        return false;
    }

    public static void main(String[] args) {
        Labyrinth maze = new Labyrinth();
        System.out.println(maze.walk(0, 0) ? "Path: " + maze.path : "No path found.");
    }
}
