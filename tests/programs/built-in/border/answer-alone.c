#include <stdio.h>
int main() {
    printf("[2 0]\n[2 1]\n[3 1]\n");
    printf("[3 2]\n[4 2]\n[5 2]\n");
    return 0;
}
