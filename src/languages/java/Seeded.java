package mazegrade;

import java.security.SecureRandom;
import java.time.*;
import java.util.*;

/**
 * Random numbers and a clock that follow GRADE_SEED. An instance stands in for ThreadLocalRandom.
 * It is loaded with the program's classes, so it starts afresh for each maze in the resident JVM too.
 */
public class Seeded extends Random {
    private static final long SEED = Long.parseLong(System.getenv().getOrDefault("GRADE_SEED", "1"));
    private static final Seeded SHARED = new Seeded();
    private static long start, shown;

    private Seeded() {
        // Random's first numbers are alike for seeds that are close.
        super(new SplittableRandom(SEED).nextLong());
    }

    public static Seeded current() { return SHARED; }
    public static long seed() { return SHARED.nextLong(); }
    public static double random() { return SHARED.nextDouble(); }
    public static void shuffle(List<?> list) { Collections.shuffle(list, SHARED); }
    public static void shuffle(List<?> list, Random source) { Collections.shuffle(list, source); }

    // Random has these only from Java 17.
    public int nextInt(int from, int to) { return (int) nextLong(from, to); }
    public long nextLong(long to) { return nextLong(0, to); }
    public long nextLong(long from, long to) { return from + Math.floorMod(nextLong(), to - from); }
    public double nextDouble(double to) { return nextDouble() * to; }
    public double nextDouble(double from, double to) { return from + nextDouble(to - from); }

    public static class Secure extends SecureRandom {
        @Override
        public void nextBytes(byte[] bytes) { SHARED.nextBytes(bytes); }
    }

    /** It moves a microsecond at each reading, and after a quarter of a second catches up with real time. */
    public static synchronized long nanoTime() {
        if (shown == 0) start = System.nanoTime();
        long real = System.nanoTime() - start;
        shown = Math.max(shown + 1000, real > 250000000 ? real : 0);
        return shown + SEED * 1000;
    }

    public static long currentTimeMillis() { return 1700000000000L + SEED * 1001 + nanoTime() / 1000000; }
    public static Clock clock() { return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), ZoneOffset.UTC); }
}
