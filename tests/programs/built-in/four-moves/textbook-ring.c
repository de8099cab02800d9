#include <stdio.h>
#define M 8
#define N 8
#define MaxSize 100
int mg[M+2][N+2]={
	{1,1,1,1,1,1,1,1,1,1},
	{1,0,0,1,0,0,0,0,0,1},
	{1,1,0,1,0,1,1,1,0,1},
	{1,0,0,0,0,1,0,0,0,1},
	{1,0,1,1,1,1,0,1,1,1},
	{1,0,0,0,1,0,0,0,0,1},
	{1,1,1,0,1,0,1,1,0,1},
	{1,0,0,0,1,0,1,0,0,1},
	{1,0,1,0,0,0,1,1,0,1},
	{1,1,1,1,1,1,1,1,1,1}
};
typedef struct { int i, j, di; } Box;
Box st[MaxSize];
int top=-1;
int mgpath(int xi,int yi,int xe,int ye)
{
	int i,j,k,di,find;
	top++; st[top].i=xi; st[top].j=yi; st[top].di=-1; mg[xi][yi]=-1;
	while(top>-1)
	{
		i=st[top].i; j=st[top].j; di=st[top].di;
		if(i==xe&&j==ye)
		{
			printf("一条迷宫路径如下:\n");
			for(k=0;k<=top;k++)
			{
				printf("\t(%d,%d)",st[k].i,st[k].j);
				if((k+1)%5==0) printf("\n");
			}
			printf("\n");
			return 1;
		}
		find=0;
		while(di<3&&!find)
		{
			di++;
			i=st[top].i+(di==2)-(di==0);
			j=st[top].j+(di==1)-(di==3);
			if(mg[i][j]==0) find=1;
		}
		if(find) { st[top].di=di; top++; st[top].i=i; st[top].j=j; st[top].di=-1; mg[i][j]=-1; }
		else top--;
	}
	return 0;
}
int main()
{
	if(!mgpath(1,1,M,N)) printf("该迷宫问题没有解!\n");
	return 1;
}
