fault: missing-paths
bug: marks-never-undone
