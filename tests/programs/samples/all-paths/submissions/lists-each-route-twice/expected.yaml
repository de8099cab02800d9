fault: repeated-path
