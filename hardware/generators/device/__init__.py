"""The pocket device and its pods: circuit, boards, shell, order files and pictures."""
