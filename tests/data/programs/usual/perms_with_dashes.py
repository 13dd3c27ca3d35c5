def seat(done,rest):
    if not rest: print(" - ".join(done))
    for i in range(len(rest)):
        seat(done+[rest[i]],rest[:i]+rest[i+1:])
print("=== Seating plans for 3 guests ===")
seat([],["Ann","Bob","Chloe"])
