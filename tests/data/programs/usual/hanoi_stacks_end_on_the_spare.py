A,B,C=[3,2,1],[],[]
def hanoi(n,depart,arrivee,inter):
    if n==0: return
    hanoi(n-1,depart,inter,arrivee)
    inter.append(depart.pop())
    hanoi(n-1,arrivee,depart,inter)
hanoi(3,depart=A,arrivee=C,inter=B)
print(A,B,C)
