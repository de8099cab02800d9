#include <stdio.h>
int main() {
    printf("[5 1]\n[4 1]\n[4 2]\n");
    printf("[4 3]\n[4 4]\n[4 5]\n");
    return 0;
}
