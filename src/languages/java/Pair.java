package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;

/** Oracle's Java 8 came with this class, and later kits do not. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
