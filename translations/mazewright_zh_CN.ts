<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>EndpointTool</name>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Exit</source>
        <translation>移动出口</translation>
    </message>
    <message>
        <source>Add Exit</source>
        <translation>添加出口</translation>
    </message>
    <message>
        <source>Remove Exit</source>
        <translation>删除出口</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Draw Line</source>
        <translation>画直线</translation>
    </message>
</context>
<context>
    <name>MaskTool</name>
    <message>
        <source>Paint Shape</source>
        <translation>绘制形状</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 毫米</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) of %L1 × %L2 pixels</source>
        <translation>
            <numerusform>%Ln 帧，每帧 %L1 × %L2 像素</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 m
Each cell is %L4 m wide.</source>
        <translation>%L1 × %L2 × %L3 米
每个单元格宽 %L4 米。</translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 mm
Each cell is %L4 mm wide.</source>
        <translation>%L1 × %L2 × %L3 毫米
每个单元格宽 %L4 毫米。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 像素</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message numerus="yes">
        <source>Found a route of %Ln cell(s).</source>
        <translation>
            <numerusform>找到一条 %Ln 格的路线。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished. Steps are recorded for mazes of up to about a million cells.</source>
        <translation>已完成。只有约一百万格以内的迷宫才会记录步骤。</translation>
    </message>
</context>
<context>
    <name>RoomTool</name>
    <message>
        <source>Draw Room</source>
        <translation>画房间</translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message>
        <source>Draw the Solution</source>
        <translation>画出解答</translation>
    </message>
    <message>
        <source>The route cannot cross itself or a locked wall.</source>
        <translation>路线不能穿过自身或锁定的墙。</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>StairsTool</name>
    <message>
        <source>Add Stairs</source>
        <translation>添加楼梯</translation>
    </message>
    <message>
        <source>Remove Stairs</source>
        <translation>删除楼梯</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Build Walls</source>
        <translation>建墙</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>擦除墙</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Corners</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Random, first and last row</source>
        <translation>首行与末行随机</translation>
    </message>
    <message>
        <source>Farthest pair</source>
        <translation>相距最远的两格</translation>
    </message>
    <message>
        <source>Rim to centre</source>
        <translation>从边缘到中心</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>手动放置</translation>
    </message>
    <message>
        <source>Triangles cannot weave: a crossing needs a cell with four sides.</source>
        <translation>三角形无法编织：立交需要有四条边的单元格。</translation>
    </message>
    <message>
        <source>Unvisited</source>
        <translation>未访问</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>One colour for each set</source>
        <translation>每个集合一种颜色</translation>
    </message>
    <message>
        <source>Current walk</source>
        <translation>当前游走</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Walks at random and backs up along its stack at every dead end. It makes long, winding corridors with few branches.</source>
        <translation>随机前进，遇到死路就沿栈退回。走廊长而曲折，分支很少。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Walk and jump</source>
        <translation>游走与跳跃</translation>
    </message>
    <message>
        <source>Walks until it is stuck, then jumps to a random visited cell that still has an unvisited neighbour. Corridors wind, and branch off anywhere.</source>
        <translation>一直走到无路可走，再随机跳到仍有未访问邻格的已访问格。走廊曲折，随处分叉。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>克鲁斯卡尔</translation>
    </message>
    <message>
        <source>Takes the walls in random order, and removes each one that parts two sets of cells. The maze appears everywhere at once, with many short dead ends.</source>
        <translation>按随机顺序检查墙，拆掉隔开两个集合的墙。迷宫在各处同时成形，短死路很多。</translation>
    </message>
    <message>
        <source>Connect the ends</source>
        <translation>连通两端</translation>
    </message>
    <message>
        <source>Removes walls as Kruskal does, but stops the moment that start and exit are joined. Sealed pockets are left behind.</source>
        <translation>像克鲁斯卡尔那样拆墙，但起点与出口一连通就停止。会留下封闭区域。</translation>
    </message>
    <message>
        <source>Prim (random frontier)</source>
        <translation>普里姆（随机前沿）</translation>
    </message>
    <message>
        <source>Joins a random cell of the frontier to the maze, again and again. It spreads from the start like a crystal, with very many dead ends.</source>
        <translation>不断把前沿的随机一格并入迷宫。它像晶体一样从起点扩展，死路极多。</translation>
    </message>
    <message>
        <source>Prim (weighted)</source>
        <translation>普里姆（加权）</translation>
    </message>
    <message>
        <source>Gives every wall a random cost, and always opens the cheapest that leads out of the maze. It grows in tendrils, and ends with the texture of Kruskal.</source>
        <translation>给每面墙一个随机代价，总是打通通向外部的最便宜的墙。它如触须般生长，最终纹理与克鲁斯卡尔相同。</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>威尔逊</translation>
    </message>
    <message>
        <source>Wanders from an unvisited cell until it meets the maze, erasing its own loops, then carves that walk. Every possible maze is equally likely.</source>
        <translation>从未访问格游走到遇见迷宫为止，沿途擦去回路，再凿通这条路。每种迷宫出现的概率相同。</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>奥尔德斯-布罗德</translation>
    </message>
    <message>
        <source>Wanders anywhere, and carves only when it enters a cell for the first time. Every possible maze is equally likely, but the last cells take long to find.</source>
        <translation>任意游走，只在首次进入某格时凿墙。每种迷宫概率相同，但最后几格很难找到。</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>猎杀法</translation>
    </message>
    <message>
        <source>Walks until it is stuck, then scans onward for an unvisited cell beside the maze. It makes long corridors and needs no stack.</source>
        <translation>一直走到无路可走，再向后扫描紧邻迷宫的未访问格。走廊很长，且不需要栈。</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>生长树</translation>
    </message>
    <message>
        <source>Keeps a list of cells that can still grow, and picks one to carve from. The newest gives a backtracker’s corridors, and a random one gives short branches.</source>
        <translation>维护仍可生长的单元格列表，从中选一格开凿。选最新的得到回溯法的走廊，随机选则得到短分支。</translation>
    </message>
    <message>
        <source>In the list</source>
        <translation>在列表中</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>埃勒</translation>
    </message>
    <message>
        <source>Joins some neighbours in a row, then carries every set down to the next row. It remembers one row only, so it could go on for ever.</source>
        <translation>连接一行中的部分邻格，再把每个集合延续到下一行。它只记住一行，因此可以无限延伸。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇</translation>
    </message>
    <message>
        <source>Carves runs along each row, and opens every run to the row before at one random cell. The first row is one corridor, and the way back to it is easy.</source>
        <translation>沿每行凿出若干段，每段随机选一格通向上一行。第一行是一条走廊，回到那里很容易。</translation>
    </message>
    <message>
        <source>Current run</source>
        <translation>当前段</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>Opens each cell either to the row before or to the next cell in its row. It is the simplest of all, and leaves a strong diagonal grain.</source>
        <translation>每格要么通向上一行，要么通向同行的下一格。这是最简单的算法，斜向纹理明显。</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Splits an open field with a wall that has one door, then does the same to each half. It builds walls instead of carving, so long straight lines stand out.</source>
        <translation>用一面带门的墙分开空地，再对两半如法炮制。它建墙而不凿墙，因此长直线很醒目。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>前一半</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>后一半</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>最新或随机</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Mostly newest</source>
        <translation>多为最新</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最旧</translation>
    </message>
    <message>
        <source>Cell %1 is outside the maze’s shape.</source>
        <translation>单元格 %1 在迷宫形状之外。</translation>
    </message>
    <message>
        <source>Cell %1 is outside the grid, which runs from 0,0 to %2.</source>
        <translation>单元格 %1 在网格之外，网格范围是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Rows and columns of squares.</source>
        <translation>成行成列的正方形。</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Rings round a centre cell.</source>
        <translation>围绕中心格的一圈圈圆环。</translation>
    </message>
    <message>
        <source>A honeycomb, with every other row shifted.</source>
        <translation>蜂窝状，隔行错开。</translation>
    </message>
    <message>
        <source>Triangles that point up and down in turn.</source>
        <translation>朝上与朝下交替的三角形。</translation>
    </message>
    <message>
        <source>Octagon and square</source>
        <translation>八边形与正方形</translation>
    </message>
    <message>
        <source>Octagons that meet diagonally, with squares between.</source>
        <translation>斜向相接的八边形，其间是正方形。</translation>
    </message>
    <message>
        <source>Cairo pentagon</source>
        <translation>开罗五边形</translation>
    </message>
    <message>
        <source>Pentagons in pinwheels of four.</source>
        <translation>四个一组呈风车状的五边形。</translation>
    </message>
    <message>
        <source>%1×%2 is over the limit of %3 million cells for this tiling.</source>
        <translation>%1×%2 超过了此铺法 %3 百万格的上限。</translation>
    </message>
    <message>
        <source>Triangles in a single column do not all touch. Use at least 2 columns.</source>
        <translation>单列三角形并非都相邻。请至少使用 2 列。</translation>
    </message>
    <message>
        <source>This is a graph export, which cannot be opened. Open the maze’s own .json file.</source>
        <translation>这是导出的图结构，无法打开。请打开迷宫自己的 .json 文件。</translation>
    </message>
    <message>
        <source>“%1” is not a valid set of walls for cell %2.</source>
        <translation>“%1”不是单元格 %2 的有效墙值。</translation>
    </message>
    <message>
        <source>“%1” should be two side numbers.</source>
        <translation>“%1”应为两个边编号。</translation>
    </message>
    <message>
        <source>The stairs at %1 have no floor above them.</source>
        <translation>%1 处的楼梯上方没有楼层。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>The file is over the limit of 1.5 GB.</source>
        <translation>文件超过 1.5 GB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG vector picture</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG 图片</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>BMP 图片</translation>
    </message>
    <message>
        <source>Graph of cells and passages</source>
        <translation>单元格与通道的图结构</translation>
    </message>
    <message>
        <source>Mazewright document</source>
        <translation>Mazewright 文档</translation>
    </message>
    <message>
        <source>“%1” should be an object.</source>
        <translation>“%1”应为对象。</translation>
    </message>
    <message>
        <source>“%1” should name cells as [column, row] or [column, row, floor].</source>
        <translation>“%1”中的单元格应写作 [列, 行] 或 [列, 行, 层]。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>底层</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Walls of %1 px leave no passage in cells of %2 px. Use larger cells or thinner walls.</source>
        <translation>%1 像素的墙在 %2 像素的单元格中留不出通道。请加大单元格或减小墙宽。</translation>
    </message>
    <message>
        <source>Only a square maze with one floor and no weave can be drawn this small. Use larger cells.</source>
        <translation>只有单层且无编织的正方形迷宫才能画得这么小。请加大单元格。</translation>
    </message>
    <message>
        <source>Way back to the start</source>
        <translation>返回起点的路</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Spreads evenly from the start, one step at a time. The first exit that it meets is the nearest.</source>
        <translation>从起点一步步均匀扩散。最先遇到的出口就是最近的。</translation>
    </message>
    <message>
        <source>Two-sided breadth-first</source>
        <translation>双向广度优先</translation>
    </message>
    <message>
        <source>Spreads from the start and from the exit in turn, until the waves touch. It finds a shortest route, often after seeing fewer cells.</source>
        <translation>轮流从起点和出口扩散，直到两波相遇。它能找到最短路线，查看的格数往往更少。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>来自起点</translation>
    </message>
    <message>
        <source>From the exit</source>
        <translation>来自出口</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Goes on from the cell whose steps so far, plus a straight run to the exit, are fewest. It finds a shortest route, and is quickest in open rooms.</source>
        <translation>总是从已走步数加到出口直线距离最小的格继续。它能找到最短路线，在开阔处最快。</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Follows the first new passage as far as it goes, and backs up at dead ends. With loops, its route may be far from the shortest.</source>
        <translation>沿第一条新通道走到底，遇死路则退回。有环路时，路线可能远非最短。</translation>
    </message>
    <message>
        <source>Left hand on the wall</source>
        <translation>左手扶墙</translation>
    </message>
    <message>
        <source>Keeps its left hand on the wall, and remembers nothing. It fails if the exit is on an island.</source>
        <translation>左手始终扶墙，不记任何东西。出口在孤岛上时会失败。</translation>
    </message>
    <message>
        <source>Right hand on the wall</source>
        <translation>右手扶墙</translation>
    </message>
    <message>
        <source>Keeps its right hand on the wall, and remembers nothing. It fails if the exit is on an island.</source>
        <translation>右手始终扶墙，不记任何东西。出口在孤岛上时会失败。</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>特雷莫</translation>
    </message>
    <message>
        <source>Chalks each passage that it walks, and never takes one a third time. A person inside any maze can use it.</source>
        <translation>给走过的通道做记号，绝不走第三次。身处任何迷宫的人都能使用。</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>标记一次</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>标记两次</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>死路填充</translation>
    </message>
    <message>
        <source>Fills every dead end back to its junction. What stays open is the route, along with any loops.</source>
        <translation>把每条死路一直填到岔口。剩下的就是路线和环路。</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>已填充</translation>
    </message>
    <message>
        <source>Micromouse flood fill</source>
        <translation>电脑鼠洪水填充</translation>
    </message>
    <message>
        <source>Knows only the walls that it has seen, and steps to the cell that seems nearest the exit. When a new wall blocks it, it floods its map again.</source>
        <translation>只知道见过的墙，总是走向看似离出口最近的格。被新墙挡住时，重新填充地图。</translation>
    </message>
    <message>
        <source>Supposed distance, near to far</source>
        <translation>估计距离，由近到远</translation>
    </message>
    <message>
        <source>No route leads from the start to an exit.</source>
        <translation>从起点到出口没有路线。</translation>
    </message>
    <message>
        <source>Ready to begin.</source>
        <translation>准备开始。</translation>
    </message>
    <message>
        <source>Carve a passage to %1.</source>
        <translation>凿通到 %1。</translation>
    </message>
    <message>
        <source>Nothing new at %1, so back up.</source>
        <translation>%1 处没有新路，退回。</translation>
    </message>
    <message>
        <source>Stuck, so jump to %1.</source>
        <translation>无路可走，跳到 %1。</translation>
    </message>
    <message>
        <source>Stuck. The hunt finds %1 beside the maze and joins it.</source>
        <translation>无路可走。搜寻到紧邻迷宫的 %1 并将其接入。</translation>
    </message>
    <message>
        <source>%1 has no unvisited neighbour, so it leaves the list.</source>
        <translation>%1 没有未访问的邻格，移出列表。</translation>
    </message>
    <message>
        <source>The wall at %1 parts two sets: remove it.</source>
        <translation>%1 处的墙隔开两个集合：拆除。</translation>
    </message>
    <message>
        <source>Keep the wall at %1.</source>
        <translation>保留 %1 处的墙。</translation>
    </message>
    <message>
        <source>Wander to %1.</source>
        <translation>游走到 %1。</translation>
    </message>
    <message>
        <source>The walk meets itself at %1: erase the loop.</source>
        <translation>游走在 %1 与自身相遇：擦去回路。</translation>
    </message>
    <message>
        <source>Add %1 from the frontier to the maze.</source>
        <translation>把前沿的 %1 加入迷宫。</translation>
    </message>
    <message>
        <source>Carry the set on to %1 in the next row.</source>
        <translation>把集合延续到下一行的 %1。</translation>
    </message>
    <message>
        <source>End the run, and open it to the row before at %1.</source>
        <translation>结束这一段，在 %1 通向上一行。</translation>
    </message>
    <message>
        <source>Divide the region, leaving a door at %1.</source>
        <translation>分割区域，在 %1 留门。</translation>
    </message>
    <message>
        <source>Join two parts that are still apart at %1.</source>
        <translation>在 %1 连接仍然分开的两部分。</translation>
    </message>
    <message>
        <source>Open the dead end at %1.</source>
        <translation>打通 %1 处的死路。</translation>
    </message>
    <message>
        <source>Look round from %1.</source>
        <translation>从 %1 向四周查看。</translation>
    </message>
    <message>
        <source>Walk on to %1.</source>
        <translation>走到 %1。</translation>
    </message>
    <message>
        <source>A new passage leads to %1, which is marked already: turn round.</source>
        <translation>新通道通向已有记号的 %1：掉头。</translation>
    </message>
    <message>
        <source>%1 is a dead end: fill it.</source>
        <translation>%1 是死路：填上。</translation>
    </message>
    <message>
        <source>New walls at %1 change the distances: flood again.</source>
        <translation>%1 处的新墙改变了距离：重新填充。</translation>
    </message>
    <message>
        <source>Many steps at once: the run is too long to keep each one.</source>
        <translation>一次跨过多步：过程太长，无法逐步保留。</translation>
    </message>
    <message>
        <source>The maze is finished.</source>
        <translation>迷宫已完成。</translation>
    </message>
    <message>
        <source>The route reaches the exit at %1.</source>
        <translation>路线到达 %1 处的出口。</translation>
    </message>
    <message>
        <source>The search ends without a route.</source>
        <translation>搜索结束，没有找到路线。</translation>
    </message>
    <message>
        <source>Near to far</source>
        <translation>由近到远</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>抉择</translation>
    </message>
    <message>
        <source>Places on the route where a wrong way branches off.</source>
        <translation>路线上有歧路分出的地方。</translation>
    </message>
    <message>
        <source>False branches</source>
        <translation>歧路</translation>
    </message>
    <message>
        <source>How deep each wrong way leads, added up.</source>
        <translation>各条歧路的深度之和。</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>路线长度</translation>
    </message>
    <message>
        <source>Cells from the start to the exit.</source>
        <translation>从起点到出口的格数。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Changes of direction along the route.</source>
        <translation>沿路线改变方向的次数。</translation>
    </message>
    <message>
        <source>Locked walls leave no route to the exit at %1</source>
        <translation>锁定的墙使 %1 处的出口无路可达</translation>
    </message>
    <message>
        <source>No route to the exit at %1</source>
        <translation>没有通向 %1 处出口的路线</translation>
    </message>
    <message>
        <source>Area locked shut at %1 (cells: %2)</source>
        <translation>%1 处的区域被锁死（%2 格）</translation>
    </message>
    <message>
        <source>Sealed area at %1 (cells: %2)</source>
        <translation>%1 处有封闭区域（%2 格）</translation>
    </message>
    <message>
        <source>Locked loop at %1</source>
        <translation>%1 处有锁定的环路</translation>
    </message>
    <message>
        <source>Loop at %1</source>
        <translation>%1 处有环路</translation>
    </message>
    <message>
        <source>Locked loops at %1 (loops: %2)</source>
        <translation>%1 处有锁定的环路（%2 个）</translation>
    </message>
    <message>
        <source>Loops at %1 (loops: %2)</source>
        <translation>%1 处有环路（%2 个）</translation>
    </message>
    <message>
        <source>Free-standing wall at %1 (pieces: %2)</source>
        <translation>%1 处有孤立的墙（%2 段）</translation>
    </message>
    <message>
        <source>The search found no maze that meets the target. The closest has a difficulty of %1 and a route of %2 cells. Try another size, algorithm or ends, or fewer locks.</source>
        <translation>没有找到符合目标的迷宫。最接近的难度为 %1，路线为 %2 格。请尝试其他大小、算法或两端，或减少锁定。</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Row %1 of “%4” should have %2 characters, but has %3.</source>
        <translation>“%4”第 %1 行应有 %2 个字符，实有 %3 个。</translation>
    </message>
    <message>
        <source>The crossing at %1 is open on a side that is neither over nor under.</source>
        <translation>%1 处的立交在既非上方也非下方通道的一边是开的。</translation>
    </message>
    <message>
        <source>A few walls move, to meet the target.</source>
        <translation>移动少量墙以达到目标。</translation>
    </message>
    <message>
        <source>This is not a Mazewright document, which is JSON with “format”: “mazewright”.</source>
        <translation>这不是 Mazewright 文档：文档应为含有“format”: “mazewright”的 JSON。</translation>
    </message>
    <message>
        <source>Part of the selection is locked. Unlock it first.</source>
        <translation>选区中有锁定的部分。请先解锁。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>素色</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Wooden toy</source>
        <translation>木制玩具</translation>
    </message>
    <message>
        <source>A solution is drawn already. Drag from one of its cells to change it, or Shift+drag to replace it.</source>
        <translation>已经画有解答。从其中一格拖动可修改，Shift+拖动可替换。</translation>
    </message>
    <message>
        <source>The marble has no route to an exit.</source>
        <translation>弹珠没有通往出口的路线。</translation>
    </message>
    <message>
        <source>a word or a long number</source>
        <translation>单词或较长的数字</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>0 is read as a wall and 1 as a passage, since the border is made of 0.</source>
        <translation>边界由 0 组成，因此 0 被读作墙，1 被读作通道。</translation>
    </message>
    <message>
        <source>More than one cell is marked as the start; %1 is used.</source>
        <translation>有多个单元格被标为起点；已采用 %1。</translation>
    </message>
    <message>
        <source>The map’s height is %1, but it has %2 rows.</source>
        <translation>地图的高度是 %1，但实际有 %2 行。</translation>
    </message>
    <message>
        <source>Every tile of the map is a wall.</source>
        <translation>地图的每个图块都是墙。</translation>
    </message>
    <message>
        <source>“%1” needs a review before it goes into a book. %2</source>
        <translation>“%1”需要先核对，才能放入书中。%2</translation>
    </message>
    <message>
        <source>These are the settings of a puzzle book. Open them with the book command, or from Puzzle Book in the editor.</source>
        <translation>这是谜题书的设置。请用 book 命令，或在编辑器的“谜题书”中打开。</translation>
    </message>
    <message>
        <source>Each run of wall as one line or arc, for CAD and engraving.</source>
        <translation>每段墙是一条直线或圆弧，用于 CAD 和雕刻。</translation>
    </message>
    <message>
        <source>Closed outlines of the walls for a laser, widened by its kerf.</source>
        <translation>供激光切割的闭合墙体轮廓，已按切缝加宽。</translation>
    </message>
    <message>
        <source>The middle of every passage, for a router’s bit to follow.</source>
        <translation>每条通道的中线，供铣刀走刀。</translation>
    </message>
    <message>
        <source>PDF for printing</source>
        <translation>打印用 PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>编号的 PNG 帧</translation>
    </message>
    <message>
        <source>The frames go beside the file that you name, which holds the last one.</source>
        <translation>各帧写在您命名的文件旁边，该文件保存最后一帧。</translation>
    </message>
    <message>
        <source>DXF wall lines</source>
        <translation>DXF 墙线</translation>
    </message>
    <message>
        <source>DXF laser outlines</source>
        <translation>DXF 激光轮廓</translation>
    </message>
    <message>
        <source>DXF centre lines</source>
        <translation>DXF 中线</translation>
    </message>
    <message>
        <source>SVG wall lines, in mm</source>
        <translation>SVG 墙线（毫米）</translation>
    </message>
    <message>
        <source>SVG laser outlines</source>
        <translation>SVG 激光轮廓</translation>
    </message>
    <message>
        <source>SVG centre lines</source>
        <translation>SVG 中线</translation>
    </message>
    <message>
        <source>STL for 3D printing</source>
        <translation>3D 打印用 STL</translation>
    </message>
    <message>
        <source>One watertight body on a base plate. Floors lie side by side, with holes for stairs.</source>
        <translation>底板上的一个封闭实体。各层并排放置，楼梯处开孔。</translation>
    </message>
    <message>
        <source>glTF game level</source>
        <translation>glTF 游戏关卡</translation>
    </message>
    <message>
        <source>With materials, texture coordinates, a collision node, and start and exit nodes.</source>
        <translation>包含材质、纹理坐标、碰撞节点以及起点和出口节点。</translation>
    </message>
    <message>
        <source>OBJ model</source>
        <translation>OBJ 模型</translation>
    </message>
    <message>
        <source>Its materials go in an MTL file beside it.</source>
        <translation>材质保存在旁边的 MTL 文件中。</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>With start and exit objects. Its tileset goes in a picture beside it.</source>
        <translation>包含起点和出口对象。图块集保存为旁边的图片。</translation>
    </message>
    <message>
        <source>Text blocks</source>
        <translation>文本方块</translation>
    </message>
    <message>
        <source># for a wall, S for the start, E for an exit and dots for the solution.</source>
        <translation># 表示墙，S 表示起点，E 表示出口，点表示解答。</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV 网格</translation>
    </message>
    <message>
        <source>0 for a passage, 1 for a wall, 2 for the start, 3 for an exit and 4 for the solution.</source>
        <translation>0 表示通道，1 表示墙，2 表示起点，3 表示出口，4 表示解答。</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>电脑鼠文本</translation>
    </message>
    <message>
        <source>Posts and walls as the contest archives draw them, with a closed border.</source>
        <translation>按比赛档案的画法表示立柱和墙，边界封闭。</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>电脑鼠二进制</translation>
    </message>
    <message>
        <source>A byte of walls for each cell. It holds no start or exit.</source>
        <translation>每个单元格用一个字节表示墙。不保存起点和出口。</translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation>电脑鼠数字</translation>
    </message>
    <message>
        <source>A line of walls for each cell, as the mms simulator reads. It holds no start or exit.</source>
        <translation>每个单元格用一行表示墙，供 mms 模拟器读取。不保存起点和出口。</translation>
    </message>
    <message>
        <source>A node for each cell and an edge for each passage, in the node-link form that NetworkX and D3 read.</source>
        <translation>每个单元格一个节点，每条通道一条边，采用 NetworkX 和 D3 可读的 node-link 形式。</translation>
    </message>
    <message>
        <source>“%1” should be a number.</source>
        <translation>“%1”应为数字。</translation>
    </message>
    <message>
        <source>“%1” should be true or false.</source>
        <translation>“%1”应为 true 或 false。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The cells of puzzle %1 would be under 1.2 mm. Use fewer puzzles to a page, larger paper or smaller mazes.</source>
        <translation>第 %1 题的单元格将小于 1.2 毫米。请减少每页题数、使用更大的纸张或更小的迷宫。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美国信纸</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Book, 8.5 × 11 in</source>
        <translation>书本，8.5 × 11 英寸</translation>
    </message>
    <message>
        <source>Book, 8 × 10 in</source>
        <translation>书本，8 × 10 英寸</translation>
    </message>
    <message>
        <source>Book, 6 × 9 in</source>
        <translation>书本，6 × 9 英寸</translation>
    </message>
    <message>
        <source>The maze would take %1 pages, and the limit is 1,000.</source>
        <translation>此迷宫将占 %1 页，而上限是 1,000 页。</translation>
    </message>
    <message>
        <source>Row %1 of %2, column %3 of %4. Neighbouring pages overlap by one cell.</source>
        <translation>第 %1 行（共 %2 行），第 %3 列（共 %4 列）。相邻页面重叠一个单元格。</translation>
    </message>
    <message>
        <source>“%1” is the same maze as an earlier one.</source>
        <translation>“%1”与前面的一个迷宫相同。</translation>
    </message>
    <message>
        <source>“%1” has no route to an exit.</source>
        <translation>“%1”没有通往出口的路线。</translation>
    </message>
    <message>
        <source>The border has wide gaps, so a part of the maze may be missing.</source>
        <translation>边界有较宽的缺口，迷宫可能缺了一部分。</translation>
    </message>
    <message>
        <source>Steps are recorded only for mazes of up to about a million cells, so there is nothing to animate.</source>
        <translation>只有约一百万个单元格以内的迷宫才记录步骤，因此没有可制作动画的内容。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>A First Maze</source>
        <translation>第一个迷宫</translation>
    </message>
    <message>
        <source>Round Garden</source>
        <translation>圆形花园</translation>
    </message>
    <message>
        <source>Honeycomb Heart</source>
        <translation>蜂窝爱心</translation>
    </message>
    <message>
        <source>Over and Under</source>
        <translation>上下穿行</translation>
    </message>
    <message>
        <source>Tower of Four Floors</source>
        <translation>四层高塔</translation>
    </message>
    <message>
        <source>Dungeon with Loops</source>
        <translation>带环路的地牢</translation>
    </message>
    <message>
        <source>Star for Experts</source>
        <translation>高手之星</translation>
    </message>
    <message>
        <source>The start and every exit must be on a cell.</source>
        <translation>起点和每个出口都必须位于单元格上。</translation>
    </message>
    <message>
        <source>The book would have at least %1 pages, and a paperback has at most 828.</source>
        <translation>此书将至少有 %1 页，而平装书最多 828 页。</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>路径为空。</translation>
    </message>
    <message>
        <source>The path begins at %1, but the start is %2.</source>
        <translation>路径从 %1 开始，但起点是 %2。</translation>
    </message>
    <message>
        <source>Step %1: %2 is not a cell of the maze.</source>
        <translation>第 %1 步：%2 不是迷宫的单元格。</translation>
    </message>
    <message>
        <source>Step %1: a wall separates %2 from %3.</source>
        <translation>第 %1 步：%2 与 %3 之间有墙。</translation>
    </message>
    <message>
        <source>Step %1: %2 is not a neighbour of %3.</source>
        <translation>第 %1 步：%2 与 %3 不相邻。</translation>
    </message>
    <message>
        <source>The path ends at %1, which is not an exit.</source>
        <translation>路径止于 %1，那里不是出口。</translation>
    </message>
    <message>
        <source>“%1” is an input, and an output would replace it.</source>
        <translation>“%1”是输入文件，输出会覆盖它。</translation>
    </message>
    <message>
        <source>The path is not a regular file.</source>
        <translation>该路径不是普通文件。</translation>
    </message>
    <message>
        <source>Two outputs have this path.</source>
        <translation>有两个输出使用此路径。</translation>
    </message>
    <message>
        <source>The export would also replace “%1”, which was written or edited by another program.</source>
        <translation>导出还会覆盖“%1”，该文件由其他程序写入或修改过。</translation>
    </message>
    <message>
        <source>The walls are %1 loose pieces when cut, so they need a base to be glued to. One wall of each piece, by the cells that it separates: %2.</source>
        <translation>切割后墙体会分成 %1 个独立部件，需要粘在底板上。每个部件的一面墙（以其两侧的单元格表示）：%2。</translation>
    </message>
    <message>
        <source>A marble maze must have 1 floor, got %1: floors lie side by side, and a marble cannot climb stairs.</source>
        <translation>弹珠迷宫必须只有 1 层，当前为 %1 层：各层并排放置，弹珠无法爬楼梯。</translation>
    </message>
    <message>
        <source>The longest path through this shape has %1 cells, and the limit for a random walk is %2. Use another algorithm or a smaller size.</source>
        <translation>此形状中最长的路径有 %1 个单元格，而随机游走的上限是 %2。请换用其他算法或减小尺寸。</translation>
    </message>
    <message>
        <source>The path is in pixels, but a path of cells is required.</source>
        <translation>该路径以像素表示，但需要由单元格组成的路径。</translation>
    </message>
    <message>
        <source>The page count is %1, and Amazon KDP accepts %2 to %3 pages on this paper.</source>
        <translation>页数为 %1，而 Amazon KDP 对此纸张接受 %2 至 %3 页。</translation>
    </message>
    <message>
        <source>The SVG only links to another image, and linked files are not loaded. Open that image, or embed it.</source>
        <translation>该 SVG 仅链接到另一幅图像，而链接的文件不会被加载。请打开那幅图像，或将其嵌入。</translation>
    </message>
    <message>
        <source>The SVG is over the limit of 200 MB.</source>
        <translation>SVG 超过了 200 MB 的上限。</translation>
    </message>
    <message>
        <source>The SVG is malformed at line %1: %2</source>
        <translation>SVG 第 %1 行格式有误：%2</translation>
    </message>
    <message>
        <source>No page is selected.</source>
        <translation>未选择任何页面。</translation>
    </message>
    <message>
        <source>The temporary file “%1” is incomplete. Its disk may be full.</source>
        <translation>临时文件“%1”不完整，磁盘可能已满。</translation>
    </message>
    <message>
        <source>Printing needs the program lp, from the package cups-client.</source>
        <translation>打印需要 cups-client 软件包中的 lp 程序。</translation>
    </message>
    <message>
        <source>The printer did not accept the pages: %1</source>
        <translation>打印机未接受这些页面：%1</translation>
    </message>
    <message>
        <source>A puzzle in a book has at most 100,000 cells, got %1.</source>
        <translation>书中的一个谜题最多有 100,000 个单元格，当前为 %1。</translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation>切缝</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Draw the solution</source>
        <translation>画出解答</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>墙宽</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙高</translation>
    </message>
    <message>
        <source>Base plate</source>
        <translation>底板</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>With arrows</source>
        <translation>使用箭头</translation>
    </message>
    <message>
        <source>Mark the start and exits</source>
        <translation>标出起点和出口</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source> m</source>
        <translation> 米</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, got %4.</source>
        <translation>%1 必须介于 %2 和 %3 之间，当前为 %4。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Pages across</source>
        <translation>横向页数</translation>
    </message>
    <message>
        <source>The size must be at least 1 in each direction, got %1×%2.</source>
        <translation>每个方向的尺寸至少为 1，当前为 %1×%2。</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to 18446744073709551615, got “%1”.</source>
        <translation>种子必须是 0 到 18446744073709551615 之间的整数，当前为“%1”。</translation>
    </message>
    <message>
        <source>File paths in book settings must be valid UTF-8, got “%1”.</source>
        <translation>图书设置中的文件路径必须是有效的 UTF-8，当前为“%1”。</translation>
    </message>
    <message>
        <source>Unsupported book format version %1, expected %2.</source>
        <translation>不支持图书格式版本 %1，应为 %2。</translation>
    </message>
    <message>
        <source>The number of puzzles per page must be 1, 2, 4 or 6, got %1.</source>
        <translation>每页题数必须为 1、2、4 或 6，当前为 %1。</translation>
    </message>
    <message>
        <source>The book margin must be between 6.35 mm and a quarter of the page width, got %1 mm.</source>
        <translation>书的页边距必须介于 6.35 毫米和页面宽度的四分之一之间，当前为 %1 毫米。</translation>
    </message>
    <message>
        <source>Cannot generate %2 different puzzles for section %1. Increase the maze size or remove the difficulty target.</source>
        <translation>无法为第 %1 章生成 %2 道不同的谜题。请加大尺寸，或不指定难度。</translation>
    </message>
    <message>
        <source>A book must have between 1 and 4,000 puzzles, with at least 1 in each section, got %1 in total.</source>
        <translation>一本书必须有 1 到 4,000 道谜题，每章至少一道，当前共 %1 道。</translation>
    </message>
    <message>
        <source>The file was saved by a newer Mazewright, in format version %1; the highest supported version is %2.</source>
        <translation>文件由更新的 Mazewright 以格式版本 %1 保存；最高支持版本 %2。</translation>
    </message>
    <message>
        <source>“version” must be between 1 and %2, got %1.</source>
        <translation>“version”必须在 1 到 %2 之间，实际为 %1。</translation>
    </message>
    <message>
        <source>“floors” is %1, but the floor count of “%3” is %2.</source>
        <translation>“floors”为 %1，但“%3”中有 %2 层。</translation>
    </message>
    <message>
        <source>“rows” is %1, but the row count of “%3” is %2.</source>
        <translation>“rows”为 %1，但“%3”中有 %2 行。</translation>
    </message>
    <message>
        <source>Cell %1 must consist of “.” characters, because all floors share one mask.</source>
        <translation>单元格 %1 必须全为“.”字符，因为各层共用同一个遮罩。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 have conflicting values for the wall between them.</source>
        <translation>单元格 %1 与 %2 对它们之间的墙记录不一致。</translation>
    </message>
    <message>
        <source>The two ends of the passage under %1 have conflicting wall values.</source>
        <translation>%1 下方通道的两端不一致。</translation>
    </message>
    <message>
        <source>“columns” should be %1 (the cell count of the outer ring), got %2.</source>
        <translation>“columns”应为 %1（最外环的格数），实际为 %2。</translation>
    </message>
    <message>
        <source>“%1” should be an integer.</source>
        <translation>“%1”应为整数。</translation>
    </message>
    <message>
        <source>“%1” should be a string.</source>
        <translation>“%1”应为字符串。</translation>
    </message>
    <message>
        <source>“%1” should be an unsigned 64-bit integer in quotes.</source>
        <translation>“%1”应为带引号的 64 位无符号整数。</translation>
    </message>
    <message>
        <source>“%1” should be an array.</source>
        <translation>“%1”应为数组。</translation>
    </message>
    <message>
        <source>The file is truncated: unexpected end of JSON.</source>
        <translation>文件不完整：JSON 没有结束。</translation>
    </message>
    <message>
        <source>Invalid JSON at line %1: %2.</source>
        <translation>JSON 第 %1 行已损坏：%2。</translation>
    </message>
    <message>
        <source>A route must have at least 2 cells, got %1.</source>
        <translation>路线至少需要 2 格，实际为 %1 格。</translation>
    </message>
    <message>
        <source>The route cannot go from %1 to %2: the cells are not adjacent, or a locked wall separates them.</source>
        <translation>路线无法从 %1 到 %2：两格不相邻，或被锁定的墙隔开。</translation>
    </message>
    <message>
        <source>The route visits cell %1 more than once.</source>
        <translation>路线多次经过单元格 %1。</translation>
    </message>
    <message>
        <source>The left and top margins (%1 and %2) do not align with this tiling, which repeats every two cells. Use even numbers.</source>
        <translation>左侧和上侧的增减量（%1 和 %2）与此铺法不对齐，此铺法每两格重复一次。请使用偶数。</translation>
    </message>
    <message>
        <source>The margin is too wide for the notches of this shape. Reduce the margin.</source>
        <translation>边距过宽，放不进此形状的凹口。请减小边距。</translation>
    </message>
    <message>
        <source>Cannot determine the format of “%1”. The file extension must be one of: %2.</source>
        <translation>无法判断“%1”的格式。文件扩展名必须是下列之一：%2。</translation>
    </message>
    <message>
        <source>This format supports only the square tiling, with 1 floor and no crossings.</source>
        <translation>此格式仅支持单层且没有交叉的方形网格。</translation>
    </message>
    <message>
        <source>CAD drawings and 3D models support at most 1 million cells, got %1.</source>
        <translation>CAD 图纸和 3D 模型最多支持 100 万个单元格，当前为 %1。</translation>
    </message>
    <message>
        <source>This format has one level of walls and does not support crossings. Use a maze with no weave.</source>
        <translation>此格式只有一层墙，不支持交叉。请使用没有编织的迷宫。</translation>
    </message>
    <message>
        <source>Frames from a previous export remain in the directory, starting at “%1”.</source>
        <translation>目录中还留有上次导出的帧，从“%1”开始。</translation>
    </message>
    <message>
        <source>An image of %1×%2 pixels exceeds the BMP limit of 2 GB. Use PNG or a smaller cell size.</source>
        <translation>%1×%2 像素的图像超过 BMP 的 2 GB 上限。请改用 PNG 或更小的单元格。</translation>
    </message>
    <message>
        <source>JPEG supports at most 100 megapixels and 65,500 pixels per side, got %1×%2 pixels. Use PNG or a smaller cell size.</source>
        <translation>JPEG 最多支持 1 亿像素，边长最多 65,500 像素，当前为 %1×%2 像素。请改用 PNG 或更小的单元格。</translation>
    </message>
    <message>
        <source>A marble of %1 mm does not fit at cell %2, where the passage is %3 mm wide. Leave the cell size automatic.</source>
        <translation>%1 毫米的弹珠无法通过单元格 %2，那里的通道宽 %3 毫米。请让单元格大小保持自动。</translation>
    </message>
    <message>
        <source>The model size must be at most 2 GB, got %1 bytes.</source>
        <translation>模型大小不得超过 2 GB，当前为 %1 字节。</translation>
    </message>
    <message>
        <source>The wall width must be at least 0.8 mm for 3D printing, got %1 mm.</source>
        <translation>3D 打印要求墙宽至少为 0.8 毫米，当前为 %1 毫米。</translation>
    </message>
    <message>
        <source>The wall height must be at least %1 mm, a quarter of the marble diameter, got %2 mm.</source>
        <translation>墙高必须至少为 %1 毫米（弹珠直径的四分之一），当前为 %2 毫米。</translation>
    </message>
    <message>
        <source>The margin must be non-negative and leave at least 36 mm of the page width and height, got %1 mm.</source>
        <translation>页边距不得为负，且页面的宽和高须至少留出 36 毫米，当前为 %1 毫米。</translation>
    </message>
    <message>
        <source>The printed cell size must be at least 1.2 mm and allow several cells per page, got %1 mm. Change the cell size or the number of pages.</source>
        <translation>打印的单元格须至少为 1.2 毫米，且一页须能放下数个，当前为 %1 毫米。请更改单元格大小或页数。</translation>
    </message>
    <message>
        <source>Cannot open the printer or the output file for printing.</source>
        <translation>无法打开打印机或输出文件进行打印。</translation>
    </message>
    <message>
        <source>This format does not support masks, so cells outside the maze’s shape are written as solid blocks.</source>
        <translation>此格式不支持遮罩，因此迷宫形状之外的单元格被写成实心方块。</translation>
    </message>
    <message>
        <source>This format requires a full rectangle of %2 cells, got %1 cells. Use a maze with no outline or mask.</source>
        <translation>此格式要求包含 %2 个单元格的完整矩形，当前为 %1 个。请使用没有轮廓或遮罩的迷宫。</translation>
    </message>
    <message>
        <source>The .maz format has no header and supports only 16×16 or 32×32 cells, got %1×%2. Use .num for other sizes.</source>
        <translation>.maz 格式没有文件头，仅支持 16×16 或 32×32，当前为 %1×%2。其他尺寸请用 .num。</translation>
    </message>
    <message>
        <source>This format does not store the start and exits, so the contest defaults replace them.</source>
        <translation>此格式不保存起点和出口，因此将由比赛的默认值取代。</translation>
    </message>
    <message>
        <source>micromouse_maze_tool will reject this file: the bottom-left cell must be open only to the north.</source>
        <translation>micromouse_maze_tool 会拒绝此文件：左下角的单元格必须只向北开放。</translation>
    </message>
    <message>
        <source>Weave must be between 0 and 100, got %1.</source>
        <translation>编织必须在 0 到 100 之间，实际为 %1。</translation>
    </message>
    <message>
        <source>Braid must be between 0 and 100, got %1.</source>
        <translation>环路必须在 0 到 100 之间，实际为 %1。</translation>
    </message>
    <message>
        <source>Bias must be between -100 (vertical) and 100 (horizontal), got %1.</source>
        <translation>偏向必须在 -100（竖直）到 100（水平）之间，实际为 %1。</translation>
    </message>
    <message>
        <source>Invalid solution length range %1-%2: the minimum must be between 0 and the maximum.</source>
        <translation>路线长度范围 %1-%2 无效：下限必须在 0 到上限之间。</translation>
    </message>
    <message>
        <source>Binary tree does not support the triangle tiling: half of the cells have no neighbour in the previous row.</source>
        <translation>二叉树不支持三角形网格：半数格子在上一行没有相邻格。</translation>
    </message>
    <message>
        <source>Random walk algorithms support at most 30,000 cells per side. Use another algorithm or a smaller size.</source>
        <translation>随机游走算法最多支持每边 30,000 格。请使用其他算法或更小的尺寸。</translation>
    </message>
    <message>
        <source>Connect-ends requires the start and exit before carving, so they cannot be the farthest pair.</source>
        <translation>“连通两端”需要在生成前确定起点和出口，因此不能选相距最远的两格。</translation>
    </message>
    <message>
        <source>A maze with several floors or a weave is limited to 10 million cells, got %1.</source>
        <translation>多层或编织迷宫的上限是 1000 万格，实际为 %1 格。</translation>
    </message>
    <message>
        <source>A maze must have from 1 to %1 floors, got %2.</source>
        <translation>迷宫的层数必须为 1 到 %1，实际为 %2。</translation>
    </message>
    <message>
        <source>The mask contains no cells. Use a thicker shape or a larger grid.</source>
        <translation>遮罩不包含任何单元格。请使用更粗的形状或更大的网格。</translation>
    </message>
    <message>
        <source>The crossing at %1 must be adjacent to four ordinary cells, with its over and under sides alternating.</source>
        <translation>%1 处的立交必须与四个普通单元格相邻，且上下通道的边须交替排列。</translation>
    </message>
    <message>
        <source>A polar maze is limited to %1 rings (10 million cells), got %2.</source>
        <translation>环形迷宫最多 %1 环（1000 万格），实际为 %2 环。</translation>
    </message>
    <message>
        <source>Some walls are faint or broken. Check those near cell %1, and any other anomalies (loops: %2, isolated regions: %3).</source>
        <translation>有些墙模糊或断开。请查看单元格 %1 附近的墙，以及其他异常之处（环路：%2，封闭区域：%3）。</translation>
    </message>
    <message>
        <source>A coloured object covers the maze near cell %1 and may hide walls.</source>
        <translation>单元格 %1 附近有彩色物体遮住迷宫，可能挡住了墙。</translation>
    </message>
    <message>
        <source>Many cells (%1) contain pixels of the wall colour, so the grid may be wrong.</source>
        <translation>许多单元格（%1 个）内有与墙同色的像素，网格可能有误。</translation>
    </message>
    <message>
        <source>The detected cells are not square, so the grid may be wrong.</source>
        <translation>检测到的单元格不是正方形，网格可能有误。</translation>
    </message>
    <message>
        <source>Some tiles (%1) are neither clearly solid nor clearly open, and may have been recognized incorrectly.</source>
        <translation>有些图块（%1 个）既非实心也非空白，可能识别有误。</translation>
    </message>
    <message>
        <source>The border colour was used as the wall colour. Walls and passages may be swapped.</source>
        <translation>已将边框的颜色当作墙。墙与通道可能颠倒了。</translation>
    </message>
    <message>
        <source>The image has walls outside the recognized area: another maze, or more of this one.</source>
        <translation>识别范围之外还有墙：可能是另一个迷宫，或此迷宫的其余部分。</translation>
    </message>
    <message>
        <source>No route connects the start and the exit, so a wall may have been recognized incorrectly.</source>
        <translation>端点之间没有路线，可能有墙被读错。</translation>
    </message>
    <message>
        <source>The walls were detected by colour only, so lines of other colours, such as bridges, were ignored.</source>
        <translation>墙仅凭颜色识别，因此桥等其他颜色的线条已被略去。</translation>
    </message>
    <message>
        <source>The recognized maze has isolated regions or large open areas. The grid may be wrong.</source>
        <translation>识别出的迷宫有封闭或大片空旷的区域。网格可能有误。</translation>
    </message>
    <message>
        <source>The file does not specify both endpoints; assuming start %1 and exit %2.</source>
        <translation>文件未标出两个端点，因此假定起点为 %1，出口为 %2。</translation>
    </message>
    <message>
        <source>A PDF file cannot be opened. Save its page as an image, or paste a screenshot of it.</source>
        <translation>无法打开 PDF 文件。请将页面另存为图片，或粘贴其截图。</translation>
    </message>
    <message>
        <source>The file is not a document or an image, and its size of %1 bytes exceeds the 200 MB limit for text.</source>
        <translation>该文件既不是文档也不是图片，且其大小（%1 字节）超过了文本的 200 MB 上限。</translation>
    </message>
    <message>
        <source>Unsupported file format: expected an image or text in UTF-8 or UTF-16.</source>
        <translation>不支持的文件格式：应为图片，或 UTF-8、UTF-16 文本。</translation>
    </message>
    <message>
        <source>The image contains no maze that can be recognized. Try cropping it closer to the maze.</source>
        <translation>图片中没有可识别的迷宫。请尝试裁剪得更贴近迷宫。</translation>
    </message>
    <message>
        <source>The maze is not on a square grid, so it cannot be converted to cells. It can be solved on the image, between two points.</source>
        <translation>其中的迷宫不在方形网格上，无法转为单元格。可以直接在图片上求解两点之间的路线。</translation>
    </message>
    <message>
        <source>Line %1 is between two maze rows but is not a maze row. Put one maze in each file.</source>
        <translation>第 %1 行不是迷宫的一行，却夹在两行之间。每个文件请只放一个迷宫。</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which is not a wall, passage or endpoint character.</source>
        <translation>第 %1 行含有“%2”，它既不是墙，也不是通道或端点。</translation>
    </message>
    <message>
        <source>The walls of line %1 are not aligned with the other lines.</source>
        <translation>第 %1 行的墙与其他行没有对齐。</translation>
    </message>
    <message>
        <source>Line %1 has %2 tiles, expected %3.</source>
        <translation>第 %1 行有 %2 个图块，应为 %3 个。</translation>
    </message>
    <message>
        <source>Line %1 is not aligned with the other lines, so each tile is read as a cell. Check for an extra or missing character.</source>
        <translation>第 %1 行与其他行错位，因此每个图块被读作一个单元格。请检查是否多了或少了字符。</translation>
    </message>
    <message>
        <source>The maze has a top border, but no bottom border below line %1. The file may be truncated.</source>
        <translation>迷宫有上边界，但第 %1 行下方没有下边界。文件可能不完整。</translation>
    </message>
    <message>
        <source>Line %1 has no wall below it and was ignored. The file may be truncated.</source>
        <translation>第 %1 行下方没有墙，因此被略去。文件可能不完整。</translation>
    </message>
    <message>
        <source>Walls listed by only one of their two adjacent cells were kept (count: %1).</source>
        <translation>只被两侧单元格之一列出的墙已保留：%1。</translation>
    </message>
    <message>
        <source>The file specifies no endpoints, so the micromouse contest rules apply: from the bottom left corner to the centre.</source>
        <translation>文件不含端点，因此采用比赛规则：从左下角到中心。</translation>
    </message>
    <message>
        <source>A micromouse maze of %1×%2 requires one line for each of its %3 cells, but the file has %4.</source>
        <translation>%1×%2 的电脑鼠迷宫有 %3 个单元格，每个应占一行，但此文件有 %4 行。</translation>
    </message>
    <message>
        <source>No maze was found in the input. Supported formats: Mazewright documents, images, text mazes, CSV, micromouse files and Moving AI maps.</source>
        <translation>输入中没有找到迷宫。支持的格式：Mazewright 文档、图片、文本迷宫、CSV、电脑鼠文件和 Moving AI 地图。</translation>
    </message>
    <message>
        <source>A maze must have from 1 to %1 exits, got %2.</source>
        <translation>迷宫的出口数必须为 1 到 %1，实际为 %2。</translation>
    </message>
    <message>
        <source>The frame size of %1×%2 pixels exceeds the limit of 4,000 pixels per side.</source>
        <translation>帧尺寸 %1×%2 像素超过了每边 4,000 像素的上限。</translation>
    </message>
    <message>
        <source>Cell size and wall width must be at least 1 pixel and the margin at least 0, got %1, %2 and %3.</source>
        <translation>单元格大小和墙宽必须至少为 1 像素，边距至少为 0，实际为 %1、%2 和 %3。</translation>
    </message>
    <message>
        <source>The image size of %1×%2 pixels exceeds the limit of 1 million pixels per side.</source>
        <translation>图片尺寸 %1×%2 像素超过了每边 100 万像素的上限。</translation>
    </message>
    <message>
        <source>The image of %1×%2 pixels exceeds the limit of 1 GiB when decoded.</source>
        <translation>图片有 %1×%2 像素，解码后超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The image is corrupt or has an unsupported format (%1).</source>
        <translation>图片已损坏或格式不受支持（%1）。</translation>
    </message>
    <message>
        <source>The mask text must have at most %1 characters, got %2.</source>
        <translation>遮罩文字最多 %1 个字符，实际为 %2 个。</translation>
    </message>
    <message>
        <source>The mask text has no visible characters.</source>
        <translation>遮罩文字中没有可见字符。</translation>
    </message>
    <message>
        <source>The image size of %1×%2 pixels exceeds the limit of 2,000 megapixels. Use smaller cells.</source>
        <translation>图片尺寸 %1×%2 像素超过了 20 亿像素的上限。请使用更小的单元格。</translation>
    </message>
    <message>
        <source>The wall follower returned to its starting point: no exit is on the wall it follows.</source>
        <translation>沿墙求解器回到了起始位置：所沿的墙上没有出口。</translation>
    </message>
    <message>
        <source>This solver is limited to %1 cells, got %2.</source>
        <translation>此求解器的上限是 %1 格，实际为 %2 格。</translation>
    </message>
    <message>
        <source>Stairs require at least 2 floors; this maze has 1.</source>
        <translation>楼梯至少需要 2 层，此迷宫只有 1 层。</translation>
    </message>
    <message>
        <source>This edge is locked. Unlock it with the Lock tool (L).</source>
        <translation>此边已锁定。请用锁定工具 (L) 解锁。</translation>
    </message>
    <message>
        <source>The image of %1 × %2 pixels exceeds the clipboard limit of 70 megapixels. Export it instead.</source>
        <translation>%1 × %2 像素的图片超出剪贴板 7000 万像素的上限。请改用导出。</translation>
    </message>
    <message>
        <source>Choose an image for the outline.</source>
        <translation>请为轮廓选择图片。</translation>
    </message>
    <message>
        <source>The value “%1” for “%2” is not one of: %3.</source>
        <translation>参数“%2”的值“%1”不是以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 must be an integer, got %2.</source>
        <translation>%1 必须是整数，当前为 %2。</translation>
    </message>
    <message>
        <source>The wall width, with any kerf, is %1% of the cell size and leaves no passage. Increase the cell size, or reduce the wall width or the kerf.</source>
        <translation>墙宽（含切缝）占单元格大小的 %1%，没有留下通道。请加大单元格，或减小墙宽或切缝。</translation>
    </message>
</context>
<context>
    <name>mazewright::BookDialog</name>
    <message>
        <source>Answer keys at the back</source>
        <translation>书末附答案</translation>
    </message>
    <message>
        <source>Each section from easy to hard</source>
        <translation>每章由易到难</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>谜题书</translation>
    </message>
    <message>
        <source>Making the puzzles: %1%</source>
        <translation>正在生成谜题：%1%</translation>
    </message>
    <message>
        <source>Another seed gives other puzzles.</source>
        <translation>换一个种子会得到不同的谜题。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>The spine gets more, by the number of pages.</source>
        <translation>书脊一侧会按页数加宽。</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>书</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Per page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Open Settings…</source>
        <translation>打开设置…</translation>
    </message>
    <message>
        <source>Save Settings…</source>
        <translation>保存设置…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Book settings</source>
        <translation>书的设置</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>保存设置</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>The stored book settings cannot be read, so the defaults are shown. %1</source>
        <translation>无法读取已保存的图书设置，因此显示默认设置。%1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The file does not contain book settings.</source>
        <translation>此文件不包含书的设置。</translation>
    </message>
</context>
<context>
    <name>mazewright::CheckPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Make It Solvable…</source>
        <translation>使其可解…</translation>
    </message>
    <message>
        <source>Open the fewest walls that give a route</source>
        <translation>打通最少的墙以得到路线</translation>
    </message>
    <message>
        <source>Make It Perfect…</source>
        <translation>使其完美…</translation>
    </message>
    <message>
        <source>Change the fewest walls that leave no sealed area and no loop</source>
        <translation>改动最少的墙，消除封闭区域和环路</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Above 10 million cells, problems are only counted, in the status bar.</source>
        <translation>超过 1000 万格时，问题只在状态栏中计数。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>None. The maze is perfect: one route joins any two cells.</source>
        <translation>没有。迷宫是完美的：任意两格之间恰有一条路。</translation>
    </message>
    <message>
        <source>Sealed areas are red, loops yellow and free walls orange. Click one to go there.</source>
        <translation>封闭区域为红色，环路为黄色，孤立的墙为橙色。单击可跳转。</translation>
    </message>
    <message>
        <source>Only the first of each kind are listed.</source>
        <translation>每类只列出前面一部分。</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>正在修复</translation>
    </message>
    <message numerus="yes">
        <source>Opens %Ln wall(s), marked with a red cross.</source>
        <translation>
            <numerusform>将打通 %Ln 面墙，以红叉标出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Builds %Ln wall(s), drawn in blue.</source>
        <translation>
            <numerusform>将建起 %Ln 面墙，以蓝色画出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Locks keep some problems in place.</source>
        <translation>锁定使部分问题无法消除。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要改动的地方。</translation>
    </message>
    <message>
        <source>Check a Path…</source>
        <translation>检查路径…</translation>
    </message>
    <message>
        <source>Check a JSON list of cells, such as your own solver’s answer</source>
        <translation>检查 JSON 格式的单元格列表，例如你自己的求解器给出的答案</translation>
    </message>
    <message>
        <source>Check a Path</source>
        <translation>检查路径</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>The path is legal, and leads from the start to an exit.</source>
        <translation>路径合法，从起点通向出口。</translation>
    </message>
</context>
<context>
    <name>mazewright::CompareDialog</name>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>比较内容</translation>
    </message>
    <message>
        <source>Generators on one grid</source>
        <translation>同一网格上的生成器</translation>
    </message>
    <message>
        <source>Solvers on this maze</source>
        <translation>此迷宫上的求解器</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排数量</translation>
    </message>
    <message>
        <source>Seed %1, with the shape and settings of the Generate panel.</source>
        <translation>种子 %1，形状与设置取自“生成”面板。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>mazewright::ComparePane</name>
    <message>
        <source>No route</source>
        <translation>没有路线</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) longer</source>
        <translation>
            <numerusform>多 %Ln 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Take</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Take this result into the editor</source>
        <translation>把此结果带入编辑器</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cells handled</source>
        <translation>处理的格数</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>路线长度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>岔口</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignMenus</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Erase Walls</source>
        <translation>擦除墙(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Re&amp;generate Selection</source>
        <translation>重新生成选区(&amp;G)</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>&amp;Lock Selection</source>
        <translation>锁定选区(&amp;L)</translation>
    </message>
    <message>
        <source>Unlock Selection</source>
        <translation>解锁选区</translation>
    </message>
    <message>
        <source>Unlock Everything</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>&amp;Mirror While Drawing</source>
        <translation>镜像绘制(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>左右(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>上下(&amp;T)</translation>
    </message>
</context>
<context>
    <name>mazewright::DifficultyBox</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1, %2 of 100&lt;/b&gt;: an estimate, for its size.</source>
        <translation>&lt;b&gt;%1，%2 / 100&lt;/b&gt;：相对其大小的估计值。</translation>
    </message>
    <message>
        <source>A maze with no route has none.</source>
        <translation>没有路线的迷宫无难度可言。</translation>
    </message>
    <message>
        <source>Deepest false branch: %L1. Dead ends: %L2.</source>
        <translation>最深的歧路：%L1。死路：%L2。</translation>
    </message>
</context>
<context>
    <name>mazewright::Editor</name>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Locks keep a loop or a sealed area in place. The Check tab shows where.</source>
        <translation>锁定保留了环路或封闭区域。位置见“检查”页。</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportCommands</name>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>Copied a picture of %L1 × %L2 pixels</source>
        <translation>已复制 %L1 × %L2 像素的图片</translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>This export also writes %1, which another program has written or edited. Replace it?</source>
        <translation>此导出还会写入 %1，该文件由其他程序写入或修改过。要替换吗？</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>This maze has no route to an exit.</source>
        <translation>此迷宫没有通向出口的路线。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Shows the steps of: %1. To film another algorithm, run it first.</source>
        <translation>显示的步骤：%1。要录制其他算法，请先运行它。</translation>
    </message>
</context>
<context>
    <name>mazewright::FileCommands</name>
    <message>
        <source>Save the Maze</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>This maze has changes that are not saved. Save them?</source>
        <translation>此迷宫有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened or saved it. Replacing it loses those changes.</source>
        <translation>在您打开或保存之后，另一个程序更改了 %1。替换它将丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratePanel</name>
    <message>
        <source>Watch it step by step</source>
        <translation>逐步观看</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Make a maze with these settings (Ctrl+G)</source>
        <translation>按这些设置生成迷宫 (Ctrl+G)</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>空白网格</translation>
    </message>
    <message>
        <source>Walled Grid</source>
        <translation>满墙网格</translation>
    </message>
    <message>
        <source>Start from this shape with only its border, and draw the walls yourself</source>
        <translation>从只有边框的形状开始，自己画墙</translation>
    </message>
    <message>
        <source>Start from this shape with every wall, and carve the passages yourself</source>
        <translation>从布满墙的形状开始，自己凿通道</translation>
    </message>
    <message>
        <source>Variations…</source>
        <translation>变体…</translation>
    </message>
    <message>
        <source>Pick from a sheet of mazes with these settings</source>
        <translation>从一组相同设置的迷宫中挑选</translation>
    </message>
    <message>
        <source>Locks do not carry over to another tiling.</source>
        <translation>锁定不会带到另一种铺法。</translation>
    </message>
</context>
<context>
    <name>mazewright::GenerationController</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Making the grid</source>
        <translation>正在建立网格</translation>
    </message>
    <message>
        <source>Walled Grid</source>
        <translation>满墙网格</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>空白网格</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>mazewright::GridForm</name>
    <message>
        <source>MAZE</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Whole grid</source>
        <translation>整个网格</translation>
    </message>
    <message>
        <source>From text</source>
        <translation>来自文字</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>来自图片</translation>
    </message>
    <message>
        <source>As the maze is now</source>
        <translation>沿用当前形状</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>铺法</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Outline from a Picture</source>
        <translation>从图片获取轮廓</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The maze fills its whole grid. Paint Shape (M) changes that.</source>
        <translation>迷宫占满整个网格。可用“绘制形状”(M) 修改。</translation>
    </message>
</context>
<context>
    <name>mazewright::ImageView</name>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>mazewright::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>当前格</translation>
    </message>
</context>
<context>
    <name>mazewright::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>恢复未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>Open from the &amp;Clipboard</source>
        <translation>从剪贴板打开(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;view the Picture…</source>
        <translation>核对图片(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy as a P&amp;icture</source>
        <translation>复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation>谜题书(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Variations…</source>
        <translation>变体(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Blank Grid</source>
        <translation>空白网格(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Walled Grid</source>
        <translation>满墙网格(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Make It So&amp;lvable…</source>
        <translation>使其可解(&amp;L)…</translation>
    </message>
    <message>
        <source>Make It &amp;Perfect…</source>
        <translation>使其完美(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;2D Only</source>
        <translation>仅 &amp;2D</translation>
    </message>
    <message>
        <source>&amp;Both Views</source>
        <translation>两个视图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;3D Only</source>
        <translation>仅 &amp;3D</translation>
    </message>
    <message>
        <source>Show the &amp;Route</source>
        <translation>显示路线(&amp;R)</translation>
    </message>
    <message>
        <source>Distance &amp;Heat Map</source>
        <translation>距离热力图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Picture Behind the Maze</source>
        <translation>在迷宫下方显示图片(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Floor &amp;Up</source>
        <translation>上一层(&amp;U)</translation>
    </message>
    <message>
        <source>Floor &amp;Down</source>
        <translation>下一层(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>3D &amp;Camera</source>
        <translation>3D 相机(&amp;C)</translation>
    </message>
    <message>
        <source>2D St&amp;yle</source>
        <translation>2D 样式(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Arrows at the Ends</source>
        <translation>端点处显示箭头(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 (&amp;Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>关于 Mazewright(&amp;A)</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>关于 Mazewright</translation>
    </message>
    <message>
        <source>Mazewright %1
Make, watch, edit and export mazes.</source>
        <translation>Mazewright %1
生成、观看、编辑和导出迷宫。</translation>
    </message>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translation>中文和俄文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>mazewright::MainWindow</name>
    <message>
        <source>A maze to open.</source>
        <translation>要打开的迷宫。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Generate or solve a maze, and its steps can be played here.</source>
        <translation>生成或求解迷宫后，可在此播放其步骤。</translation>
    </message>
    <message>
        <source>%1: press Play to watch how this maze was made.</source>
        <translation>%1：按“播放”观看此迷宫的生成过程。</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check (%1)</source>
        <translation>检查 (%1)</translation>
    </message>
    <message>
        <source>Each cell is coloured by its distance from the start; those out of reach stay plain.</source>
        <translation>每格按其到起点的距离着色；到不了的格不着色。</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Exporting (%1 queued)</source>
        <translation>正在导出（排队 %1 个）</translation>
    </message>
    <message>
        <source>Mazewright will close when the export has finished.</source>
        <translation>导出完成后 Mazewright 将关闭。</translation>
    </message>
    <message>
        <source>Keep Open</source>
        <translation>保持打开</translation>
    </message>
</context>
<context>
    <name>mazewright::ManualDialog</name>
    <message>
        <source>Mazewright Manual</source>
        <translation>Mazewright 手册（英文）</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>mazewright::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>mazewright::OpenCommands</name>
    <message>
        <source>Open a Maze</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>Mazes of any kind</source>
        <translation>各类迷宫</translation>
    </message>
    <message>
        <source>Mazewright documents</source>
        <translation>Mazewright 文档</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>%1-solved</source>
        <translation>%1-已解</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Read as %1×%2 cells.</source>
        <translation>已读取为 %1×%2 个单元格。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>核对…</translation>
    </message>
    <message>
        <source>The clipboard contains no image, text or local file.</source>
        <translation>剪贴板中没有图片、文本或本地文件。</translation>
    </message>
</context>
<context>
    <name>mazewright::ParametersForm</name>
    <message>
        <source>Keep</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>Left favours vertical runs, and right horizontal ones. On a polar grid: spokes and rings.</source>
        <translation>向左偏好竖直通道，向右偏好水平通道。在环形网格上则是辐条与圆环。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened, which makes loops.</source>
        <translation>被打通的死路比例，打通后会形成环路。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>By route length</source>
        <translation>按路线长度</translation>
    </message>
    <message>
        <source>Search for a maze of this difficulty, for its size.</source>
        <translation>搜索相对其大小具有此难度的迷宫。</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>最短路线</translation>
    </message>
    <message>
        <source>Longest route</source>
        <translation>最长路线</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same maze. Otherwise each maze gets a new seed.</source>
        <translation>相同的种子和设置总是得到相同的迷宫。否则每个迷宫使用新种子。</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Grow from</source>
        <translation>生长起点</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>How often a passage crosses over another.</source>
        <translation>通道从另一条上方跨过的频率。</translation>
    </message>
</context>
<context>
    <name>mazewright::PlayBar</name>
    <message>
        <source>Hint (H)</source>
        <translation>提示 (H)</translation>
    </message>
    <message>
        <source>Fog (F)</source>
        <translation>迷雾 (F)</translation>
    </message>
    <message>
        <source>Again (R)</source>
        <translation>重来 (R)</translation>
    </message>
    <message>
        <source>Next Maze (N)</source>
        <translation>下一个 (N)</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>离开 (Esc)</translation>
    </message>
    <message>
        <source>Press N for a new maze, or R to try this one again.</source>
        <translation>按 N 换新迷宫，按 R 再试一次。</translation>
    </message>
    <message>
        <source>Stairs: Space goes up, and Shift+Space down.</source>
        <translation>楼梯：空格上楼，Shift+空格下楼。</translation>
    </message>
    <message>
        <source>Stairs: press Space to take them.</source>
        <translation>楼梯：按空格使用。</translation>
    </message>
    <message>
        <source>Arrows or WASD move and turn; Page Up and Page Down tilt the view. Click the 3D view to look with the mouse.</source>
        <translation>方向键或 WASD 移动和转向；Page Up 和 Page Down 俯仰。单击 3D 视图可用鼠标环顾。</translation>
    </message>
    <message>
        <source>Tilt the board with the arrows, or by moving the mouse over the 3D view.</source>
        <translation>用方向键或在 3D 视图上移动鼠标来倾斜盘面。</translation>
    </message>
    <message>
        <source>Drag from the orange dot, or use the arrows; Q, E, Z and C go diagonally.</source>
        <translation>从橙色圆点拖动，或使用方向键；Q、E、Z、C 为斜向。</translation>
    </message>
    <message>
        <source>Steps: %L1 (shortest: %L2)</source>
        <translation>步数：%L1（最短：%L2）</translation>
    </message>
    <message>
        <source>Steps: %L1 (there is no way out)</source>
        <translation>步数：%L1（没有出路）</translation>
    </message>
    <message>
        <source>Flying along the solution</source>
        <translation>正沿解答飞行</translation>
    </message>
    <message>
        <source>The flight has reached the exit.</source>
        <translation>飞行已到达出口。</translation>
    </message>
    <message>
        <source>You are out!</source>
        <translation>你走出来了！</translation>
    </message>
</context>
<context>
    <name>mazewright::Player</name>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>漫步(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Roll a Ball</source>
        <translation>滚球(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fly Through</source>
        <translation>飞越(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Trace in 2D</source>
        <translation>在 2D 中描线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Angled</source>
        <translation>斜视(&amp;A)</translation>
    </message>
    <message>
        <source>From A&amp;bove</source>
        <translation>俯视(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>低角度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>保存图片(&amp;S)…</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Step inside</source>
        <translation>走进迷宫</translation>
    </message>
</context>
<context>
    <name>mazewright::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>mazewright::PrintDialog</name>
    <message>
        <source>Page %1 is out of range: the last page is %2.</source>
        <translation>第 %1 页超出范围：最后一页是第 %2 页。</translation>
    </message>
</context>
<context>
    <name>mazewright::RecoveryCommands</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept for recovery, so save soon. %1</source>
        <translation>无法保留未保存的更改以备恢复，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Unsaved work was left when Mazewright last stopped: %1.</source>
        <translation>Mazewright 上次停止时留下了未保存的工作：%1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>&amp;Discard All…</source>
        <translation>全部丢弃(&amp;D)…</translation>
    </message>
    <message>
        <source>Discard this unsaved work for good?</source>
        <translation>要永久丢弃这些未保存的工作吗？</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Unsaved work is restored: %1.</source>
        <translation>已恢复未保存的工作：%1。</translation>
    </message>
    <message>
        <source>More is under File → Recover Unsaved Work.</source>
        <translation>其余的在“文件 → 恢复未保存的工作”中。</translation>
    </message>
</context>
<context>
    <name>mazewright::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>A positive number adds cells on that side, and a negative one cuts them off.</source>
        <translation>正数在该侧增加单元格，负数则裁去。</translation>
    </message>
    <message>
        <source>A positive number makes room on that side for Paint Shape, and a negative one cuts cells off.</source>
        <translation>正数在该侧为“绘制形状”腾出空间，负数则裁去单元格。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环数</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Rings: %1</source>
        <translation>环数：%1</translation>
    </message>
    <message>
        <source>New size: %1 × %2</source>
        <translation>新大小：%1 × %2</translation>
    </message>
    <message>
        <source>Carve new cells, and keep the maze connected</source>
        <translation>凿通新单元格，并保持迷宫连通</translation>
    </message>
</context>
<context>
    <name>mazewright::ReviewDialog</name>
    <message>
        <source>Each square is a solid or an open tile</source>
        <translation>每个方格是实心或空白的图块</translation>
    </message>
    <message>
        <source>Review the Picture</source>
        <translation>核对图片</translation>
    </message>
    <message>
        <source>Square Grid</source>
        <translation>方形网格</translation>
    </message>
    <message>
        <source>Solve on the Picture</source>
        <translation>在图片上求解</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Blue lines are the walls as read, and orange rings mark doubtful ones. If the grid is off, drag its four corners and set its size. Then click any wall to add or remove it. The wheel zooms.</source>
        <translation>蓝线是读到的墙，橙色圆圈标出存疑之处。如果网格不准，请拖动四个角并设置其大小。然后单击任意墙以添加或移除。滚轮可缩放。</translation>
    </message>
    <message>
        <source>A round, hexagonal, curved or hand-drawn maze cannot become cells, but it can be solved as it is. Click where the route begins, and then where it ends. The wheel zooms.</source>
        <translation>圆形、六边形、弯曲或手绘的迷宫无法转为单元格，但可以直接求解。先单击路线的起点，再单击终点。滚轮可缩放。</translation>
    </message>
    <message>
        <source>Close the review, and lose your corrections?</source>
        <translation>要关闭核对并丢弃您的修正吗？</translation>
    </message>
    <message>
        <source>Open as a Maze</source>
        <translation>作为迷宫打开</translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Solved. Click again for another route.</source>
        <translation>已解出。再次单击可求另一条路线。</translation>
    </message>
    <message>
        <source>No way through the picture joins those two points.</source>
        <translation>图片中这两点之间没有通路。</translation>
    </message>
    <message>
        <source>Now click the exit.</source>
        <translation>现在单击出口。</translation>
    </message>
    <message>
        <source>Click the start.</source>
        <translation>单击起点。</translation>
    </message>
    <message>
        <source>No square grid was found. To place one, drag the corners and set its size.</source>
        <translation>未找到方形网格。要放置网格，请拖动四角并设置其大小。</translation>
    </message>
    <message>
        <source>Every wall is clear.</source>
        <translation>每面墙都很清晰。</translation>
    </message>
</context>
<context>
    <name>mazewright::SectionsForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>铺法</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>The section’s heading</source>
        <translation>本章标题</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A section of larger mazes</source>
        <translation>添加一章更大的迷宫</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>A section of saved mazes</source>
        <translation>添加一章已保存的迷宫</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add Saved Mazes</source>
        <translation>添加已保存的迷宫</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道谜题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved maze(s)</source>
        <translation>
            <numerusform>%Ln 个已保存的迷宫</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SelectionCommands</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>擦除墙</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The copied walls cannot be aligned to this tiling.</source>
        <translation>复制的墙无法与此铺法对齐。</translation>
    </message>
    <message>
        <source>This tiling is not symmetric under that flip or rotation.</source>
        <translation>此铺法在该翻转或旋转下不对称。</translation>
    </message>
</context>
<context>
    <name>mazewright::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>In the views</source>
        <translation>在视图中</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space+drag, or right drag</source>
        <translation>空格+拖动，或右键拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Point, click and drag</source>
        <translation>指向、单击和拖动</translation>
    </message>
    <message>
        <source>Arrows, Enter, Shift+arrows</source>
        <translation>方向键、Enter、Shift+方向键</translation>
    </message>
    <message>
        <source>Move in a game</source>
        <translation>在游戏中移动</translation>
    </message>
    <message>
        <source>W, A, S, D, or arrows</source>
        <translation>W、A、S、D 或方向键</translation>
    </message>
</context>
<context>
    <name>mazewright::SolvePanel</name>
    <message>
        <source>Watch it step by step</source>
        <translation>逐步观看</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>寻找出路</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Run this solver on the maze (Ctrl+R)</source>
        <translation>在迷宫上运行此求解器 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Put away the solver’s marks (Esc)</source>
        <translation>收起求解器的标记 (Esc)</translation>
    </message>
</context>
<context>
    <name>mazewright::StatusBar</name>
    <message>
        <source>Cell %1</source>
        <translation>单元格 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln 条死路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln 个环路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sealed area(s)</source>
        <translation>
            <numerusform>%Ln 个封闭区域</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding the route…</source>
        <translation>正在寻找路线…</translation>
    </message>
    <message>
        <source>No route to an exit</source>
        <translation>没有通向出口的路线</translation>
    </message>
    <message numerus="yes">
        <source>Route: %Ln cell(s)</source>
        <translation>
            <numerusform>路线：%Ln 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::TaskRunner</name>
    <message>
        <source>There is not enough memory for this task.</source>
        <translation>内存不足，无法完成此任务。</translation>
    </message>
    <message>
        <source>The task failed with an internal error: %1</source>
        <translation>任务因内部错误而失败：%1</translation>
    </message>
</context>
<context>
    <name>mazewright::TimelineBar</name>
    <message>
        <source>Rewind</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Skip to the End</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>自动速度</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln 步/秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
</context>
<context>
    <name>mazewright::ToolBox</name>
    <message>
        <source>Toggle Walls</source>
        <translation>切换墙</translation>
    </message>
    <message>
        <source>Click a wall to toggle it; drag to build or erase. Drag the start or an exit to move it.</source>
        <translation>单击墙以切换；拖动以建墙或擦除。拖动起点或出口可移动它。</translation>
    </message>
    <message>
        <source>Wall Brush</source>
        <translation>墙刷</translation>
    </message>
    <message>
        <source>Click, or drag along the grid’s lines, to build walls.</source>
        <translation>单击或沿网格线拖动以建墙。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Click a wall, or drag through cells, to erase walls.</source>
        <translation>单击墙或拖过单元格以擦除墙。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click or drag to place the start.</source>
        <translation>单击或拖动以放置起点。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Click or drag to place the exit. Shift+click adds or removes one.</source>
        <translation>单击或拖动以放置出口。Shift+单击可添加或删除。</translation>
    </message>
    <message>
        <source>Paint Shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Drag over cells to take them out, or from an empty place to put them back. Generate fills the shape.</source>
        <translation>拖过单元格将其去掉，从空白处开始拖动则放回。“生成”会填满该形状。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Click a cell to add or remove stairs.</source>
        <translation>单击单元格以添加或删除楼梯。</translation>
    </message>
    <message>
        <source>Straight Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one corner to another to build a straight wall.</source>
        <translation>从一个角拖到另一个角以建起直墙。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Drag out a room. It keeps the doors that the maze needs.</source>
        <translation>拖出一个房间。它会保留迷宫所需的门。</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>画出解答</translation>
    </message>
    <message>
        <source>Drag the route from start to exit, and the maze grows round it. Drag from its end to carry on.</source>
        <translation>从起点到出口拖出路线，迷宫会围绕它生长。从末端拖动可继续。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Click or drag to lock or free walls and passages. Generating keeps what is locked.</source>
        <translation>单击或拖动以锁定或解锁墙和通道。生成时会保留锁定的部分。</translation>
    </message>
    <message>
        <source>Select a Rectangle</source>
        <translation>矩形选择</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl takes away. Drag the selection to move it.</source>
        <translation>拖动以选择；Shift 增加，Ctrl 减去。拖动选区可移动它。</translation>
    </message>
    <message>
        <source>Select with a Lasso</source>
        <translation>套索选择</translation>
    </message>
    <message>
        <source>Draw round the cells to select; Shift adds and Ctrl takes away.</source>
        <translation>圈出要选择的单元格；Shift 增加，Ctrl 减去。</translation>
    </message>
</context>
<context>
    <name>mazewright::VariationsDialog</name>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Use This Maze</source>
        <translation>使用此迷宫</translation>
    </message>
    <message>
        <source>Earlier Seeds</source>
        <translation>前面的种子</translation>
    </message>
    <message>
        <source>Later Seeds</source>
        <translation>后面的种子</translation>
    </message>
    <message>
        <source>%1 %2, route %L3</source>
        <translation>%1 %2，路线 %L3</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
</context>
<context>
    <name>mazewright::View2D</name>
    <message>
        <source>2D view</source>
        <translation>2D 视图</translation>
    </message>
</context>
<context>
    <name>mazewright::View3D</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this computer does not offer. Everything else works without it.</source>
        <translation>3D 视图需要 OpenGL 3.2，而此计算机不支持。其他功能不受影响。</translation>
    </message>
</context>
<context>
    <name>mazewright::View3DPanel</name>
    <message>
        <source>Show one floor at a time</source>
        <translation>一次只显示一层</translation>
    </message>
    <message>
        <source>Ctrl+PgUp and Ctrl+PgDn change floor.</source>
        <translation>Ctrl+PgUp 和 Ctrl+PgDn 切换楼层。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙高</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>墙宽</translation>
    </message>
</context>
</TS>
