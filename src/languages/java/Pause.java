package mazegrade;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Stands in for the ways to sleep, so that an animation takes no time. */
public class Pause {
    private static final long REAL_FROM_MS = 30000;

    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds >= REAL_FROM_MS) Thread.sleep(milliseconds);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(Duration time) throws InterruptedException {
        sleep(time.toMillis());
    }

    public static void sleep(TimeUnit unit, long count) throws InterruptedException {
        sleep(unit.toMillis(count));
    }

    public static void parkNanos(long nanoseconds) {
        if (nanoseconds / 1000000 >= REAL_FROM_MS) LockSupport.parkNanos(nanoseconds);
    }

    public static void parkNanos(Object blocker, long nanoseconds) {
        parkNanos(nanoseconds);
    }
}
