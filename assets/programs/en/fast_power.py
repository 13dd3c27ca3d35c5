def power(x, n):
    # Halving n saves most of the products.
    if n == 0:
        return 1
    half = power(x, n // 2)
    if n % 2 == 0:
        return half * half
    return x * half * half

print(power(2, 13))
