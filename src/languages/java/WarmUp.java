import java.io.*;
import java.util.*;

/** Never run. Compiling it loads the parts of the compiler that students' programs need. */
public class WarmUp {
    enum Side { LEFT, RIGHT }

    static class Pair<T> implements Comparable<Pair<T>> {
        T value;
        int rank;

        @Override
        public int compareTo(Pair<T> other) { return rank - other.rank; }
    }

    public static void main(String[] args) throws IOException {
        Deque<int[]> queue = new ArrayDeque<>();
        int[][] table = {{0, 1}, {1, 0}};
        try (Scanner in = new Scanner(new BufferedReader(new InputStreamReader(System.in)))) {
            while (in.hasNextInt() && !queue.isEmpty()) queue.push(new int[] {in.nextInt(), table[0][1]++});
        } catch (RuntimeException error) {
            throw new IOException(error);
        }
        List<Pair<String>> pairs = new ArrayList<>();
        pairs.sort((a, b) -> a.rank > b.rank ? 1 : -1);
        for (int i = 0; i < table.length; i++) pairs.forEach(System.out::println);
        for (int[] row : queue) {
            switch (Side.values()[row[0]]) {
                case LEFT: System.out.printf("%d%n", row[1]); break;
                default: System.out.println(new StringBuilder("(" + row[0] + ')').append(1.5));
            }
        }
    }
}
