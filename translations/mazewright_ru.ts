<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>EndpointTool</name>
    <message>
        <source>Move Start</source>
        <translation>Перенос старта</translation>
    </message>
    <message>
        <source>Move Exit</source>
        <translation>Перенос выхода</translation>
    </message>
    <message>
        <source>Add Exit</source>
        <translation>Добавление выхода</translation>
    </message>
    <message>
        <source>Remove Exit</source>
        <translation>Удаление выхода</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>Файл %1 уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>лабиринт</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Draw Line</source>
        <translation>Прямая линия</translation>
    </message>
</context>
<context>
    <name>MaskTool</name>
    <message>
        <source>Paint Shape</source>
        <translation>Рисование формы</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 мм</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) of %L1 × %L2 pixels</source>
        <translation>
            <numerusform>%Ln кадр, %L1 × %L2 пикс.</numerusform>
            <numerusform>%Ln кадра, %L1 × %L2 пикс.</numerusform>
            <numerusform>%Ln кадров, %L1 × %L2 пикс.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 m
Each cell is %L4 m wide.</source>
        <translation>%L1 × %L2 × %L3 м
Ширина клетки: %L4 м.</translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 mm
Each cell is %L4 mm wide.</source>
        <translation>%L1 × %L2 × %L3 мм
Ширина клетки: %L4 мм.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln страница</numerusform>
            <numerusform>%Ln страницы</numerusform>
            <numerusform>%Ln страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 пикс.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message numerus="yes">
        <source>Found a route of %Ln cell(s).</source>
        <translation>
            <numerusform>Найден путь в %Ln клетку.</numerusform>
            <numerusform>Найден путь в %Ln клетки.</numerusform>
            <numerusform>Найден путь в %Ln клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished. Steps are recorded for mazes of up to about a million cells.</source>
        <translation>Готово. Шаги записываются для лабиринтов примерно до миллиона клеток.</translation>
    </message>
</context>
<context>
    <name>RoomTool</name>
    <message>
        <source>Draw Room</source>
        <translation>Рисование комнаты</translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message>
        <source>Draw the Solution</source>
        <translation>Рисование решения</translation>
    </message>
    <message>
        <source>The route cannot cross itself or a locked wall.</source>
        <translation>Путь не может пересекать себя или закреплённую стену.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
</context>
<context>
    <name>StairsTool</name>
    <message>
        <source>Add Stairs</source>
        <translation>Добавление лестницы</translation>
    </message>
    <message>
        <source>Remove Stairs</source>
        <translation>Удаление лестницы</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Build Walls</source>
        <translation>Постройка стен</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>Стирание стен</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепление</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Открепление</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Random, first and last row</source>
        <translation>Случайно, в крайних рядах</translation>
    </message>
    <message>
        <source>Farthest pair</source>
        <translation>Самая дальняя пара</translation>
    </message>
    <message>
        <source>Rim to centre</source>
        <translation>От края к центру</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>Заданы вручную</translation>
    </message>
    <message>
        <source>Triangles cannot weave: a crossing needs a cell with four sides.</source>
        <translation>На треугольниках мосты невозможны: нужна клетка с четырьмя сторонами.</translation>
    </message>
    <message>
        <source>Unvisited</source>
        <translation>Не посещены</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Посещены</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Фронт</translation>
    </message>
    <message>
        <source>One colour for each set</source>
        <translation>Свой цвет у каждого множества</translation>
    </message>
    <message>
        <source>Current walk</source>
        <translation>Текущий путь</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Поиск с возвратом</translation>
    </message>
    <message>
        <source>Walks at random and backs up along its stack at every dead end. It makes long, winding corridors with few branches.</source>
        <translation>Идёт наугад и в каждом тупике отступает по стеку. Даёт длинные извилистые коридоры с редкими ветвями.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Стек</translation>
    </message>
    <message>
        <source>Walk and jump</source>
        <translation>Ходьба с прыжками</translation>
    </message>
    <message>
        <source>Walks until it is stuck, then jumps to a random visited cell that still has an unvisited neighbour. Corridors wind, and branch off anywhere.</source>
        <translation>Идёт, пока не застрянет, затем прыгает в случайную посещённую клетку с непосещённым соседом. Коридоры петляют и ветвятся где угодно.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Краскал</translation>
    </message>
    <message>
        <source>Takes the walls in random order, and removes each one that parts two sets of cells. The maze appears everywhere at once, with many short dead ends.</source>
        <translation>Перебирает стены в случайном порядке и убирает те, что разделяют два множества клеток. Лабиринт растёт сразу везде, с множеством коротких тупиков.</translation>
    </message>
    <message>
        <source>Connect the ends</source>
        <translation>Соединение концов</translation>
    </message>
    <message>
        <source>Removes walls as Kruskal does, but stops the moment that start and exit are joined. Sealed pockets are left behind.</source>
        <translation>Убирает стены, как Краскал, но останавливается, едва старт и выход соединятся. Остаются замкнутые участки.</translation>
    </message>
    <message>
        <source>Prim (random frontier)</source>
        <translation>Прим (случайный фронт)</translation>
    </message>
    <message>
        <source>Joins a random cell of the frontier to the maze, again and again. It spreads from the start like a crystal, with very many dead ends.</source>
        <translation>Раз за разом присоединяет к лабиринту случайную клетку фронта. Растёт от старта, как кристалл, и тупиков очень много.</translation>
    </message>
    <message>
        <source>Prim (weighted)</source>
        <translation>Прим (с весами)</translation>
    </message>
    <message>
        <source>Gives every wall a random cost, and always opens the cheapest that leads out of the maze. It grows in tendrils, and ends with the texture of Kruskal.</source>
        <translation>Даёт каждой стене случайную цену и всегда открывает самую дешёвую из ведущих наружу. Растёт побегами, а итог похож на Краскала.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Уилсон</translation>
    </message>
    <message>
        <source>Wanders from an unvisited cell until it meets the maze, erasing its own loops, then carves that walk. Every possible maze is equally likely.</source>
        <translation>Блуждает от непосещённой клетки до встречи с лабиринтом, стирая свои петли, и прокладывает этот путь. Все лабиринты равновероятны.</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Олдос — Бродер</translation>
    </message>
    <message>
        <source>Wanders anywhere, and carves only when it enters a cell for the first time. Every possible maze is equally likely, but the last cells take long to find.</source>
        <translation>Блуждает где угодно и пробивает стену, лишь впервые входя в клетку. Все лабиринты равновероятны, но последние клетки ищутся долго.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Охота</translation>
    </message>
    <message>
        <source>Walks until it is stuck, then scans onward for an unvisited cell beside the maze. It makes long corridors and needs no stack.</source>
        <translation>Идёт, пока не застрянет, затем ищет дальше непосещённую клетку рядом с лабиринтом. Даёт длинные коридоры и обходится без стека.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Растущее дерево</translation>
    </message>
    <message>
        <source>Keeps a list of cells that can still grow, and picks one to carve from. The newest gives a backtracker’s corridors, and a random one gives short branches.</source>
        <translation>Хранит список клеток, способных расти, и выбирает одну из них. Новейшая даёт длинные коридоры, а случайная — короткие ветви.</translation>
    </message>
    <message>
        <source>In the list</source>
        <translation>В списке</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Эллер</translation>
    </message>
    <message>
        <source>Joins some neighbours in a row, then carries every set down to the next row. It remembers one row only, so it could go on for ever.</source>
        <translation>Соединяет часть соседей в ряду и продолжает каждое множество в следующий ряд. Помнит лишь один ряд, поэтому может идти бесконечно.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Сайдвайндер</translation>
    </message>
    <message>
        <source>Carves runs along each row, and opens every run to the row before at one random cell. The first row is one corridor, and the way back to it is easy.</source>
        <translation>Прокладывает отрезки вдоль ряда и открывает каждый в предыдущий ряд в случайной клетке. Первый ряд — сплошной коридор, и вернуться к нему легко.</translation>
    </message>
    <message>
        <source>Current run</source>
        <translation>Текущий отрезок</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Двоичное дерево</translation>
    </message>
    <message>
        <source>Opens each cell either to the row before or to the next cell in its row. It is the simplest of all, and leaves a strong diagonal grain.</source>
        <translation>Открывает каждую клетку либо в предыдущий ряд, либо в следующую клетку ряда. Самый простой способ, с заметным диагональным рисунком.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Рекурсивное деление</translation>
    </message>
    <message>
        <source>Splits an open field with a wall that has one door, then does the same to each half. It builds walls instead of carving, so long straight lines stand out.</source>
        <translation>Делит поле стеной с одной дверью и повторяет это с каждой половиной. Строит стены, а не пробивает их, поэтому заметны длинные прямые.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидают</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>Первая половина</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>Вторая половина</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>Новейшей или случайной</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Новейшей</translation>
    </message>
    <message>
        <source>Mostly newest</source>
        <translation>Чаще новейшей</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайной</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Старейшей</translation>
    </message>
    <message>
        <source>Cell %1 is outside the maze’s shape.</source>
        <translation>Клетка %1 лежит вне формы лабиринта.</translation>
    </message>
    <message>
        <source>Cell %1 is outside the grid, which runs from 0,0 to %2.</source>
        <translation>Клетка %1 лежит вне сетки, которая идёт от 0,0 до %2.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Шестиугольник</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Rows and columns of squares.</source>
        <translation>Ряды и столбцы квадратов.</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Кольца</translation>
    </message>
    <message>
        <source>Rings round a centre cell.</source>
        <translation>Кольца вокруг центральной клетки.</translation>
    </message>
    <message>
        <source>A honeycomb, with every other row shifted.</source>
        <translation>Соты, где каждый второй ряд сдвинут.</translation>
    </message>
    <message>
        <source>Triangles that point up and down in turn.</source>
        <translation>Треугольники, направленные поочерёдно вверх и вниз.</translation>
    </message>
    <message>
        <source>Octagon and square</source>
        <translation>Восьмиугольники и квадраты</translation>
    </message>
    <message>
        <source>Octagons that meet diagonally, with squares between.</source>
        <translation>Восьмиугольники, смежные по диагонали, с квадратами между ними.</translation>
    </message>
    <message>
        <source>Cairo pentagon</source>
        <translation>Каирские пятиугольники</translation>
    </message>
    <message>
        <source>Pentagons in pinwheels of four.</source>
        <translation>Пятиугольники, собранные по четыре в вертушки.</translation>
    </message>
    <message>
        <source>%1×%2 is over the limit of %3 million cells for this tiling.</source>
        <translation>%1×%2 превышает предел в %3 млн клеток для этой мозаики.</translation>
    </message>
    <message>
        <source>Triangles in a single column do not all touch. Use at least 2 columns.</source>
        <translation>Треугольники в одном столбце касаются не все. Нужно хотя бы 2 столбца.</translation>
    </message>
    <message>
        <source>This is a graph export, which cannot be opened. Open the maze’s own .json file.</source>
        <translation>Это экспорт графа, его нельзя открыть. Откройте собственный файл .json лабиринта.</translation>
    </message>
    <message>
        <source>“%1” is not a valid set of walls for cell %2.</source>
        <translation>«%1» — недопустимый набор стен для клетки %2.</translation>
    </message>
    <message>
        <source>“%1” should be two side numbers.</source>
        <translation>В «%1» должны быть два номера сторон.</translation>
    </message>
    <message>
        <source>The stairs at %1 have no floor above them.</source>
        <translation>Над лестницей в клетке %1 нет этажа.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Не удалось записать «%1»: %2</translation>
    </message>
    <message>
        <source>The file is over the limit of 1.5 GB.</source>
        <translation>Файл превышает предел в 1,5 ГБ.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Не удалось открыть «%1»: %2</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>SVG vector picture</source>
        <translation>Векторное изображение SVG</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Изображение JPEG</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>Изображение BMP</translation>
    </message>
    <message>
        <source>Graph of cells and passages</source>
        <translation>Граф клеток и проходов</translation>
    </message>
    <message>
        <source>Mazewright document</source>
        <translation>Документ Mazewright</translation>
    </message>
    <message>
        <source>“%1” should be an object.</source>
        <translation>«%1» должно быть объектом.</translation>
    </message>
    <message>
        <source>“%1” should name cells as [column, row] or [column, row, floor].</source>
        <translation>В «%1» клетки задаются как [столбец, ряд] или [столбец, ряд, этаж].</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Нет поля «%1».</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Нижний этаж</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Этаж %1</translation>
    </message>
    <message>
        <source>Walls of %1 px leave no passage in cells of %2 px. Use larger cells or thinner walls.</source>
        <translation>Стены в %1 пкс не оставляют прохода в клетках по %2 пкс. Увеличьте клетки или утоньшите стены.</translation>
    </message>
    <message>
        <source>Only a square maze with one floor and no weave can be drawn this small. Use larger cells.</source>
        <translation>Так мелко можно нарисовать только одноэтажный квадратный лабиринт без мостов. Увеличьте клетки.</translation>
    </message>
    <message>
        <source>Way back to the start</source>
        <translation>Путь назад к старту</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Отброшены</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>Поиск в ширину</translation>
    </message>
    <message>
        <source>Spreads evenly from the start, one step at a time. The first exit that it meets is the nearest.</source>
        <translation>Равномерно расходится от старта шаг за шагом. Первый встреченный выход — ближайший.</translation>
    </message>
    <message>
        <source>Two-sided breadth-first</source>
        <translation>Двусторонний поиск</translation>
    </message>
    <message>
        <source>Spreads from the start and from the exit in turn, until the waves touch. It finds a shortest route, often after seeing fewer cells.</source>
        <translation>Расходится поочерёдно от старта и от выхода, пока волны не встретятся. Находит кратчайший путь, часто осмотрев меньше клеток.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>От старта</translation>
    </message>
    <message>
        <source>From the exit</source>
        <translation>От выхода</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Goes on from the cell whose steps so far, plus a straight run to the exit, are fewest. It finds a shortest route, and is quickest in open rooms.</source>
        <translation>Продолжает с клетки, где сумма пройденных шагов и прямого пути до выхода наименьшая. Находит кратчайший путь и быстрее всего в открытых залах.</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>Поиск в глубину</translation>
    </message>
    <message>
        <source>Follows the first new passage as far as it goes, and backs up at dead ends. With loops, its route may be far from the shortest.</source>
        <translation>Идёт по первому новому проходу до конца и отступает в тупиках. При петлях путь может быть далёк от кратчайшего.</translation>
    </message>
    <message>
        <source>Left hand on the wall</source>
        <translation>Правило левой руки</translation>
    </message>
    <message>
        <source>Keeps its left hand on the wall, and remembers nothing. It fails if the exit is on an island.</source>
        <translation>Держится стены левой рукой и ничего не запоминает. Не справится, если выход на острове.</translation>
    </message>
    <message>
        <source>Right hand on the wall</source>
        <translation>Правило правой руки</translation>
    </message>
    <message>
        <source>Keeps its right hand on the wall, and remembers nothing. It fails if the exit is on an island.</source>
        <translation>Держится стены правой рукой и ничего не запоминает. Не справится, если выход на острове.</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Тремо</translation>
    </message>
    <message>
        <source>Chalks each passage that it walks, and never takes one a third time. A person inside any maze can use it.</source>
        <translation>Помечает мелом каждый пройденный проход и не идёт по нему в третий раз. Годится человеку в любом лабиринте.</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>Одна метка</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>Две метки</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Заполнение тупиков</translation>
    </message>
    <message>
        <source>Fills every dead end back to its junction. What stays open is the route, along with any loops.</source>
        <translation>Заполняет каждый тупик до развилки. Открытыми остаются путь и петли.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Заполнены</translation>
    </message>
    <message>
        <source>Micromouse flood fill</source>
        <translation>Заливка (микромышь)</translation>
    </message>
    <message>
        <source>Knows only the walls that it has seen, and steps to the cell that seems nearest the exit. When a new wall blocks it, it floods its map again.</source>
        <translation>Знает лишь увиденные стены и шагает в клетку, которая кажется ближе к выходу. Наткнувшись на новую стену, заливает карту заново.</translation>
    </message>
    <message>
        <source>Supposed distance, near to far</source>
        <translation>Оценка расстояния</translation>
    </message>
    <message>
        <source>No route leads from the start to an exit.</source>
        <translation>От старта к выходу нет пути.</translation>
    </message>
    <message>
        <source>Ready to begin.</source>
        <translation>Всё готово к началу.</translation>
    </message>
    <message>
        <source>Carve a passage to %1.</source>
        <translation>Прокладываем проход в %1.</translation>
    </message>
    <message>
        <source>Nothing new at %1, so back up.</source>
        <translation>В %1 ничего нового, отступаем.</translation>
    </message>
    <message>
        <source>Stuck, so jump to %1.</source>
        <translation>Застряли, прыгаем в %1.</translation>
    </message>
    <message>
        <source>Stuck. The hunt finds %1 beside the maze and joins it.</source>
        <translation>Застряли. Охота находит %1 рядом с лабиринтом.</translation>
    </message>
    <message>
        <source>%1 has no unvisited neighbour, so it leaves the list.</source>
        <translation>У %1 нет новых соседей, она покидает список.</translation>
    </message>
    <message>
        <source>The wall at %1 parts two sets: remove it.</source>
        <translation>Стена в %1 разделяет два множества: убираем.</translation>
    </message>
    <message>
        <source>Keep the wall at %1.</source>
        <translation>Оставляем стену в %1.</translation>
    </message>
    <message>
        <source>Wander to %1.</source>
        <translation>Бредём в %1.</translation>
    </message>
    <message>
        <source>The walk meets itself at %1: erase the loop.</source>
        <translation>Путь замкнулся в %1: стираем петлю.</translation>
    </message>
    <message>
        <source>Add %1 from the frontier to the maze.</source>
        <translation>Переносим %1 из фронта в лабиринт.</translation>
    </message>
    <message>
        <source>Carry the set on to %1 in the next row.</source>
        <translation>Продолжаем множество в %1 в следующем ряду.</translation>
    </message>
    <message>
        <source>End the run, and open it to the row before at %1.</source>
        <translation>Завершаем отрезок и открываем его назад в %1.</translation>
    </message>
    <message>
        <source>Divide the region, leaving a door at %1.</source>
        <translation>Делим область, оставляя дверь в %1.</translation>
    </message>
    <message>
        <source>Join two parts that are still apart at %1.</source>
        <translation>Соединяем в %1 две ещё раздельные части.</translation>
    </message>
    <message>
        <source>Open the dead end at %1.</source>
        <translation>Открываем тупик в %1.</translation>
    </message>
    <message>
        <source>Look round from %1.</source>
        <translation>Осматриваемся из %1.</translation>
    </message>
    <message>
        <source>Walk on to %1.</source>
        <translation>Идём в %1.</translation>
    </message>
    <message>
        <source>A new passage leads to %1, which is marked already: turn round.</source>
        <translation>Новый проход ведёт в уже помеченную %1: назад.</translation>
    </message>
    <message>
        <source>%1 is a dead end: fill it.</source>
        <translation>%1 — тупик: заполняем.</translation>
    </message>
    <message>
        <source>New walls at %1 change the distances: flood again.</source>
        <translation>Новые стены в %1 меняют расстояния: заливаем заново.</translation>
    </message>
    <message>
        <source>Many steps at once: the run is too long to keep each one.</source>
        <translation>Много шагов сразу: хранить каждый слишком долго.</translation>
    </message>
    <message>
        <source>The maze is finished.</source>
        <translation>Лабиринт готов.</translation>
    </message>
    <message>
        <source>The route reaches the exit at %1.</source>
        <translation>Путь достигает выхода в %1.</translation>
    </message>
    <message>
        <source>The search ends without a route.</source>
        <translation>Поиск окончен, пути нет.</translation>
    </message>
    <message>
        <source>Near to far</source>
        <translation>От близких к дальним</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Развилки</translation>
    </message>
    <message>
        <source>Places on the route where a wrong way branches off.</source>
        <translation>Места на пути, где отходит ложный ход.</translation>
    </message>
    <message>
        <source>False branches</source>
        <translation>Ложные ходы</translation>
    </message>
    <message>
        <source>How deep each wrong way leads, added up.</source>
        <translation>Сумма глубин всех ложных ходов.</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>Длина пути</translation>
    </message>
    <message>
        <source>Cells from the start to the exit.</source>
        <translation>Клетки от старта до выхода.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Повороты</translation>
    </message>
    <message>
        <source>Changes of direction along the route.</source>
        <translation>Смены направления вдоль пути.</translation>
    </message>
    <message>
        <source>Locked walls leave no route to the exit at %1</source>
        <translation>Закреплённые стены отрезают выход в %1</translation>
    </message>
    <message>
        <source>No route to the exit at %1</source>
        <translation>Нет пути к выходу в %1</translation>
    </message>
    <message>
        <source>Area locked shut at %1 (cells: %2)</source>
        <translation>Запертый участок в %1 (клеток: %2)</translation>
    </message>
    <message>
        <source>Sealed area at %1 (cells: %2)</source>
        <translation>Замкнутый участок в %1 (клеток: %2)</translation>
    </message>
    <message>
        <source>Locked loop at %1</source>
        <translation>Закреплённая петля в %1</translation>
    </message>
    <message>
        <source>Loop at %1</source>
        <translation>Петля в %1</translation>
    </message>
    <message>
        <source>Locked loops at %1 (loops: %2)</source>
        <translation>Закреплённые петли в %1 (петель: %2)</translation>
    </message>
    <message>
        <source>Loops at %1 (loops: %2)</source>
        <translation>Петли в %1 (петель: %2)</translation>
    </message>
    <message>
        <source>Free-standing wall at %1 (pieces: %2)</source>
        <translation>Отдельная стена в %1 (звеньев: %2)</translation>
    </message>
    <message>
        <source>The search found no maze that meets the target. The closest has a difficulty of %1 and a route of %2 cells. Try another size, algorithm or ends, or fewer locks.</source>
        <translation>Подходящий лабиринт не найден. У ближайшего сложность %1 и длина пути %2. Попробуйте другой размер, алгоритм или концы либо закрепите меньше.</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Слева направо</translation>
    </message>
    <message>
        <source>Row %1 of “%4” should have %2 characters, but has %3.</source>
        <translation>В строке %1 поля «%4» должно быть символов: %2, а их %3.</translation>
    </message>
    <message>
        <source>The crossing at %1 is open on a side that is neither over nor under.</source>
        <translation>Мост в %1 открыт со стороны, которая не ведёт ни поверху, ни понизу.</translation>
    </message>
    <message>
        <source>A few walls move, to meet the target.</source>
        <translation>Несколько стен сдвигаются, чтобы достичь цели.</translation>
    </message>
    <message>
        <source>This is not a Mazewright document, which is JSON with “format”: “mazewright”.</source>
        <translation>Это не документ Mazewright: он должен быть JSON с полем «format»: «mazewright».</translation>
    </message>
    <message>
        <source>Part of the selection is locked. Unlock it first.</source>
        <translation>Часть выделенного закреплена. Сначала открепите её.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Простая</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Живая изгородь</translation>
    </message>
    <message>
        <source>Wooden toy</source>
        <translation>Деревянная игрушка</translation>
    </message>
    <message>
        <source>A solution is drawn already. Drag from one of its cells to change it, or Shift+drag to replace it.</source>
        <translation>Решение уже нарисовано. Тяните от его клетки, чтобы изменить, или с Shift, чтобы заменить.</translation>
    </message>
    <message>
        <source>The marble has no route to an exit.</source>
        <translation>У шарика нет пути к выходу.</translation>
    </message>
    <message>
        <source>a word or a long number</source>
        <translation>слово или длинное число</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>табуляция</translation>
    </message>
    <message>
        <source>0 is read as a wall and 1 as a passage, since the border is made of 0.</source>
        <translation>0 прочитан как стена, а 1 как проход, потому что граница состоит из нулей.</translation>
    </message>
    <message>
        <source>More than one cell is marked as the start; %1 is used.</source>
        <translation>Стартом отмечено несколько клеток; взята %1.</translation>
    </message>
    <message>
        <source>The map’s height is %1, but it has %2 rows.</source>
        <translation>Высота карты равна %1, а рядов в ней: %2.</translation>
    </message>
    <message>
        <source>Every tile of the map is a wall.</source>
        <translation>Все плитки карты являются стенами.</translation>
    </message>
    <message>
        <source>“%1” needs a review before it goes into a book. %2</source>
        <translation>«%1» нужно сверить, прежде чем добавлять в книгу. %2</translation>
    </message>
    <message>
        <source>These are the settings of a puzzle book. Open them with the book command, or from Puzzle Book in the editor.</source>
        <translation>Это настройки сборника. Откройте их командой book или через «Сборник лабиринтов» в редакторе.</translation>
    </message>
    <message>
        <source>Each run of wall as one line or arc, for CAD and engraving.</source>
        <translation>Каждый отрезок стены одной линией или дугой, для САПР и гравировки.</translation>
    </message>
    <message>
        <source>Closed outlines of the walls for a laser, widened by its kerf.</source>
        <translation>Замкнутые контуры стен для лазера, с поправкой на ширину реза.</translation>
    </message>
    <message>
        <source>The middle of every passage, for a router’s bit to follow.</source>
        <translation>Середина каждого прохода, по которой пойдёт фреза.</translation>
    </message>
    <message>
        <source>PDF for printing</source>
        <translation>PDF для печати</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Анимация GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Нумерованные кадры PNG</translation>
    </message>
    <message>
        <source>The frames go beside the file that you name, which holds the last one.</source>
        <translation>Кадры записываются рядом с указанным файлом, а в нём самом будет последний.</translation>
    </message>
    <message>
        <source>DXF wall lines</source>
        <translation>DXF: линии стен</translation>
    </message>
    <message>
        <source>DXF laser outlines</source>
        <translation>DXF: контуры для лазера</translation>
    </message>
    <message>
        <source>DXF centre lines</source>
        <translation>DXF: осевые линии</translation>
    </message>
    <message>
        <source>SVG wall lines, in mm</source>
        <translation>SVG: линии стен, в мм</translation>
    </message>
    <message>
        <source>SVG laser outlines</source>
        <translation>SVG: контуры для лазера</translation>
    </message>
    <message>
        <source>SVG centre lines</source>
        <translation>SVG: осевые линии</translation>
    </message>
    <message>
        <source>STL for 3D printing</source>
        <translation>STL для 3D-печати</translation>
    </message>
    <message>
        <source>One watertight body on a base plate. Floors lie side by side, with holes for stairs.</source>
        <translation>Одно замкнутое тело на основании. Этажи лежат рядом, на месте лестниц отверстия.</translation>
    </message>
    <message>
        <source>glTF game level</source>
        <translation>Игровой уровень glTF</translation>
    </message>
    <message>
        <source>With materials, texture coordinates, a collision node, and start and exit nodes.</source>
        <translation>С материалами, текстурными координатами и узлами столкновений, старта и выхода.</translation>
    </message>
    <message>
        <source>OBJ model</source>
        <translation>Модель OBJ</translation>
    </message>
    <message>
        <source>Its materials go in an MTL file beside it.</source>
        <translation>Материалы записываются рядом, в файл MTL.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Карта Tiled</translation>
    </message>
    <message>
        <source>With start and exit objects. Its tileset goes in a picture beside it.</source>
        <translation>С объектами старта и выхода. Набор плиток записывается рядом как изображение.</translation>
    </message>
    <message>
        <source>Text blocks</source>
        <translation>Текстовые блоки</translation>
    </message>
    <message>
        <source># for a wall, S for the start, E for an exit and dots for the solution.</source>
        <translation># означает стену, S старт, E выход, а точки решение.</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>Сетка CSV</translation>
    </message>
    <message>
        <source>0 for a passage, 1 for a wall, 2 for the start, 3 for an exit and 4 for the solution.</source>
        <translation>0 означает проход, 1 стену, 2 старт, 3 выход, 4 решение.</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Micromouse: текст</translation>
    </message>
    <message>
        <source>Posts and walls as the contest archives draw them, with a closed border.</source>
        <translation>Столбики и стены, как в архивах соревнований, с замкнутой границей.</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse: двоичный</translation>
    </message>
    <message>
        <source>A byte of walls for each cell. It holds no start or exit.</source>
        <translation>Байт стен на каждую клетку. Старт и выход не хранятся.</translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation>Micromouse: числа</translation>
    </message>
    <message>
        <source>A line of walls for each cell, as the mms simulator reads. It holds no start or exit.</source>
        <translation>Строка стен на каждую клетку, как читает симулятор mms. Старт и выход не хранятся.</translation>
    </message>
    <message>
        <source>A node for each cell and an edge for each passage, in the node-link form that NetworkX and D3 read.</source>
        <translation>Вершина на каждую клетку и ребро на каждый проход, в формате node-link для NetworkX и D3.</translation>
    </message>
    <message>
        <source>“%1” should be a number.</source>
        <translation>«%1» должно быть числом.</translation>
    </message>
    <message>
        <source>“%1” should be true or false.</source>
        <translation>«%1» должно быть true или false.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>The cells of puzzle %1 would be under 1.2 mm. Use fewer puzzles to a page, larger paper or smaller mazes.</source>
        <translation>Клетки лабиринта %1 были бы меньше 1,2 мм. Уменьшите число лабиринтов на странице или их размер либо возьмите бумагу крупнее.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Лабиринт %1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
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
        <translation>Книга, 8,5 × 11 дюймов</translation>
    </message>
    <message>
        <source>Book, 8 × 10 in</source>
        <translation>Книга, 8 × 10 дюймов</translation>
    </message>
    <message>
        <source>Book, 6 × 9 in</source>
        <translation>Книга, 6 × 9 дюймов</translation>
    </message>
    <message>
        <source>The maze would take %1 pages, and the limit is 1,000.</source>
        <translation>Лабиринт занял бы страниц: %1, а предел равен 1000.</translation>
    </message>
    <message>
        <source>Row %1 of %2, column %3 of %4. Neighbouring pages overlap by one cell.</source>
        <translation>Ряд %1 из %2, столбец %3 из %4. Соседние страницы перекрываются на одну клетку.</translation>
    </message>
    <message>
        <source>“%1” is the same maze as an earlier one.</source>
        <translation>«%1» повторяет один из предыдущих лабиринтов.</translation>
    </message>
    <message>
        <source>“%1” has no route to an exit.</source>
        <translation>В «%1» нет пути к выходу.</translation>
    </message>
    <message>
        <source>The border has wide gaps, so a part of the maze may be missing.</source>
        <translation>В границе есть широкие разрывы: часть лабиринта может отсутствовать.</translation>
    </message>
    <message>
        <source>Steps are recorded only for mazes of up to about a million cells, so there is nothing to animate.</source>
        <translation>Шаги записываются только для лабиринтов примерно до миллиона клеток, поэтому анимировать нечего.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Скруглённый</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Плавный</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>Для детей</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Чертёж</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>A First Maze</source>
        <translation>Первый лабиринт</translation>
    </message>
    <message>
        <source>Round Garden</source>
        <translation>Круглый сад</translation>
    </message>
    <message>
        <source>Honeycomb Heart</source>
        <translation>Сердце из сот</translation>
    </message>
    <message>
        <source>Over and Under</source>
        <translation>Над и под</translation>
    </message>
    <message>
        <source>Tower of Four Floors</source>
        <translation>Башня в четыре этажа</translation>
    </message>
    <message>
        <source>Dungeon with Loops</source>
        <translation>Подземелье с петлями</translation>
    </message>
    <message>
        <source>Star for Experts</source>
        <translation>Звезда для знатоков</translation>
    </message>
    <message>
        <source>The start and every exit must be on a cell.</source>
        <translation>Старт и каждый выход должны находиться в клетке.</translation>
    </message>
    <message>
        <source>The book would have at least %1 pages, and a paperback has at most 828.</source>
        <translation>Страниц в книге было бы не меньше %1, а мягкая обложка допускает не более 828.</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>Путь пуст.</translation>
    </message>
    <message>
        <source>The path begins at %1, but the start is %2.</source>
        <translation>Путь начинается в %1, а старт находится в %2.</translation>
    </message>
    <message>
        <source>Step %1: %2 is not a cell of the maze.</source>
        <translation>Шаг %1: %2 не является клеткой лабиринта.</translation>
    </message>
    <message>
        <source>Step %1: a wall separates %2 from %3.</source>
        <translation>Шаг %1: между %2 и %3 стена.</translation>
    </message>
    <message>
        <source>Step %1: %2 is not a neighbour of %3.</source>
        <translation>Шаг %1: %2 не соседствует с %3.</translation>
    </message>
    <message>
        <source>The path ends at %1, which is not an exit.</source>
        <translation>Путь кончается в %1, а это не выход.</translation>
    </message>
    <message>
        <source>“%1” is an input, and an output would replace it.</source>
        <translation>«%1» — входной файл, и результат заменил бы его.</translation>
    </message>
    <message>
        <source>The path is not a regular file.</source>
        <translation>Путь указывает не на обычный файл.</translation>
    </message>
    <message>
        <source>Two outputs have this path.</source>
        <translation>У двух результатов один и тот же путь.</translation>
    </message>
    <message>
        <source>The export would also replace “%1”, which was written or edited by another program.</source>
        <translation>Экспорт заменил бы и файл «%1», созданный или изменённый другой программой.</translation>
    </message>
    <message>
        <source>The walls are %1 loose pieces when cut, so they need a base to be glued to. One wall of each piece, by the cells that it separates: %2.</source>
        <translation>После резки стены распадутся на отдельные части (%1), поэтому их нужно приклеить к основанию. По одной стене каждой части, по клеткам, которые она разделяет: %2.</translation>
    </message>
    <message>
        <source>A marble maze must have 1 floor, got %1: floors lie side by side, and a marble cannot climb stairs.</source>
        <translation>В лабиринте для шарика должен быть 1 этаж, а задано %1: этажи лежат рядом, и шарик не поднимется по лестнице.</translation>
    </message>
    <message>
        <source>The longest path through this shape has %1 cells, and the limit for a random walk is %2. Use another algorithm or a smaller size.</source>
        <translation>Длина самого длинного пути через эту фигуру в клетках — %1, а предел для случайного блуждания — %2. Выберите другой алгоритм или меньший размер.</translation>
    </message>
    <message>
        <source>The path is in pixels, but a path of cells is required.</source>
        <translation>Путь задан в пикселях, а нужен путь из клеток.</translation>
    </message>
    <message>
        <source>The page count is %1, and Amazon KDP accepts %2 to %3 pages on this paper.</source>
        <translation>Число страниц — %1, а Amazon KDP принимает для этого формата от %2 до %3.</translation>
    </message>
    <message>
        <source>The SVG only links to another image, and linked files are not loaded. Open that image, or embed it.</source>
        <translation>SVG лишь ссылается на другое изображение, а связанные файлы не загружаются. Откройте то изображение или встройте его.</translation>
    </message>
    <message>
        <source>The SVG is over the limit of 200 MB.</source>
        <translation>SVG превышает предел в 200 МБ.</translation>
    </message>
    <message>
        <source>The SVG is malformed at line %1: %2</source>
        <translation>Ошибка в SVG в строке %1: %2</translation>
    </message>
    <message>
        <source>No page is selected.</source>
        <translation>Не выбрано ни одной страницы.</translation>
    </message>
    <message>
        <source>The temporary file “%1” is incomplete. Its disk may be full.</source>
        <translation>Временный файл «%1» записан не полностью. Возможно, диск заполнен.</translation>
    </message>
    <message>
        <source>Printing needs the program lp, from the package cups-client.</source>
        <translation>Для печати нужна программа lp из пакета cups-client.</translation>
    </message>
    <message>
        <source>The printer did not accept the pages: %1</source>
        <translation>Принтер не принял страницы: %1</translation>
    </message>
    <message>
        <source>A puzzle in a book has at most 100,000 cells, got %1.</source>
        <translation>В головоломке для книги не больше 100 000 клеток, а задано %1.</translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation>Ширина реза</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Draw the solution</source>
        <translation>Нарисовать решение</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер клетки</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>Толщина стен</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Высота стен</translation>
    </message>
    <message>
        <source>Base plate</source>
        <translation>Основание</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Шарик</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>With arrows</source>
        <translation>Стрелками</translation>
    </message>
    <message>
        <source>Mark the start and exits</source>
        <translation>Отметить старт и выходы</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source> m</source>
        <translation> м</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, got %4.</source>
        <translation>Значение %1 должно быть от %2 до %3, а задано %4.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Альбомная ориентация</translation>
    </message>
    <message>
        <source>Pages across</source>
        <translation>Страниц в ширину</translation>
    </message>
    <message>
        <source>The size must be at least 1 in each direction, got %1×%2.</source>
        <translation>Размер должен быть не меньше 1 в каждом направлении, а задан %1×%2.</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Прозрачный фон</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to 18446744073709551615, got “%1”.</source>
        <translation>Зерно должно быть целым числом от 0 до 18446744073709551615, а задано «%1».</translation>
    </message>
    <message>
        <source>File paths in book settings must be valid UTF-8, got “%1”.</source>
        <translation>Пути к файлам в настройках книги должны быть в UTF-8, а задан «%1».</translation>
    </message>
    <message>
        <source>Unsupported book format version %1, expected %2.</source>
        <translation>Версия формата книги %1 не поддерживается, ожидалась %2.</translation>
    </message>
    <message>
        <source>The number of puzzles per page must be 1, 2, 4 or 6, got %1.</source>
        <translation>Число лабиринтов на странице должно быть 1, 2, 4 или 6, а задано %1.</translation>
    </message>
    <message>
        <source>The book margin must be between 6.35 mm and a quarter of the page width, got %1 mm.</source>
        <translation>Поля книги должны быть от 6,35 мм до четверти ширины страницы, а задано %1 мм.</translation>
    </message>
    <message>
        <source>Cannot generate %2 different puzzles for section %1. Increase the maze size or remove the difficulty target.</source>
        <translation>Не удалось создать столько разных лабиринтов (%2) для раздела %1. Увеличьте их размер или не задавайте сложность.</translation>
    </message>
    <message>
        <source>A book must have between 1 and 4,000 puzzles, with at least 1 in each section, got %1 in total.</source>
        <translation>В книге должно быть от 1 до 4000 лабиринтов и хотя бы один в каждом разделе, а всего задано %1.</translation>
    </message>
    <message>
        <source>The file was saved by a newer Mazewright, in format version %1; the highest supported version is %2.</source>
        <translation>Файл сохранён более новым Mazewright в формате версии %1; поддерживаются версии до %2.</translation>
    </message>
    <message>
        <source>“version” must be between 1 and %2, got %1.</source>
        <translation>«version» должно быть от 1 до %2, получено %1.</translation>
    </message>
    <message>
        <source>“floors” is %1, but the floor count of “%3” is %2.</source>
        <translation>В «floors» указано %1, а в «%3» их %2.</translation>
    </message>
    <message>
        <source>“rows” is %1, but the row count of “%3” is %2.</source>
        <translation>В «rows» указано %1, а в «%3» их %2.</translation>
    </message>
    <message>
        <source>Cell %1 must consist of “.” characters, because all floors share one mask.</source>
        <translation>Клетка %1 должна состоять из символов «.», так как маска у всех этажей общая.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 have conflicting values for the wall between them.</source>
        <translation>Клетки %1 и %2 по-разному описывают стену между ними.</translation>
    </message>
    <message>
        <source>The two ends of the passage under %1 have conflicting wall values.</source>
        <translation>Два конца прохода под клеткой %1 не согласуются.</translation>
    </message>
    <message>
        <source>“columns” should be %1 (the cell count of the outer ring), got %2.</source>
        <translation>В «columns» должно быть %1 (число клеток внешнего кольца), получено %2.</translation>
    </message>
    <message>
        <source>“%1” should be an integer.</source>
        <translation>«%1» должно быть целым числом.</translation>
    </message>
    <message>
        <source>“%1” should be a string.</source>
        <translation>«%1» должно быть строкой.</translation>
    </message>
    <message>
        <source>“%1” should be an unsigned 64-bit integer in quotes.</source>
        <translation>«%1» должно быть 64-битным целым числом без знака в кавычках.</translation>
    </message>
    <message>
        <source>“%1” should be an array.</source>
        <translation>«%1» должно быть массивом.</translation>
    </message>
    <message>
        <source>The file is truncated: unexpected end of JSON.</source>
        <translation>Файл оборван: JSON не завершён.</translation>
    </message>
    <message>
        <source>Invalid JSON at line %1: %2.</source>
        <translation>JSON повреждён в строке %1: %2.</translation>
    </message>
    <message>
        <source>A route must have at least 2 cells, got %1.</source>
        <translation>Путь должен содержать не менее 2 клеток, задано: %1.</translation>
    </message>
    <message>
        <source>The route cannot go from %1 to %2: the cells are not adjacent, or a locked wall separates them.</source>
        <translation>Путь не может идти из %1 в %2: клетки не соседние, или между ними закреплённая стена.</translation>
    </message>
    <message>
        <source>The route visits cell %1 more than once.</source>
        <translation>Путь проходит через клетку %1 более одного раза.</translation>
    </message>
    <message>
        <source>The left and top margins (%1 and %2) do not align with this tiling, which repeats every two cells. Use even numbers.</source>
        <translation>Изменения слева и сверху (%1 и %2) не подходят для этой мозаики: она повторяется через две клетки. Используйте чётные числа.</translation>
    </message>
    <message>
        <source>The margin is too wide for the notches of this shape. Reduce the margin.</source>
        <translation>Поле слишком широкое для выемок этой формы. Уменьшите поле.</translation>
    </message>
    <message>
        <source>Cannot determine the format of “%1”. The file extension must be one of: %2.</source>
        <translation>Не удалось определить формат «%1». Допустимые расширения файла: %2.</translation>
    </message>
    <message>
        <source>This format supports only the square tiling, with 1 floor and no crossings.</source>
        <translation>Этот формат поддерживает только квадратную сетку с одним этажом и без мостов.</translation>
    </message>
    <message>
        <source>CAD drawings and 3D models support at most 1 million cells, got %1.</source>
        <translation>Чертежи и 3D-модели поддерживают не более 1 миллиона клеток, а задано %1.</translation>
    </message>
    <message>
        <source>This format has one level of walls and does not support crossings. Use a maze with no weave.</source>
        <translation>В этом формате один уровень стен, и мосты не поддерживаются. Возьмите лабиринт без мостов.</translation>
    </message>
    <message>
        <source>Frames from a previous export remain in the directory, starting at “%1”.</source>
        <translation>В каталоге остались кадры предыдущего экспорта, начиная с «%1».</translation>
    </message>
    <message>
        <source>An image of %1×%2 pixels exceeds the BMP limit of 2 GB. Use PNG or a smaller cell size.</source>
        <translation>Изображение %1×%2 пикселей превышает предел BMP в 2 ГБ. Выберите PNG или уменьшите размер клетки.</translation>
    </message>
    <message>
        <source>JPEG supports at most 100 megapixels and 65,500 pixels per side, got %1×%2 pixels. Use PNG or a smaller cell size.</source>
        <translation>JPEG допускает до 100 мегапикселей и 65 500 пикселей по стороне, а задано %1×%2. Выберите PNG или уменьшите размер клетки.</translation>
    </message>
    <message>
        <source>A marble of %1 mm does not fit at cell %2, where the passage is %3 mm wide. Leave the cell size automatic.</source>
        <translation>Шарик диаметром %1 мм не проходит в клетке %2, где ширина прохода %3 мм. Оставьте размер клетки автоматическим.</translation>
    </message>
    <message>
        <source>The model size must be at most 2 GB, got %1 bytes.</source>
        <translation>Размер модели должен быть не больше 2 ГБ, а в байтах он равен %1.</translation>
    </message>
    <message>
        <source>The wall width must be at least 0.8 mm for 3D printing, got %1 mm.</source>
        <translation>Для 3D-печати толщина стен должна быть не меньше 0,8 мм, а задано %1 мм.</translation>
    </message>
    <message>
        <source>The wall height must be at least %1 mm, a quarter of the marble diameter, got %2 mm.</source>
        <translation>Высота стен должна быть не меньше %1 мм (четверть диаметра шарика), а задано %2 мм.</translation>
    </message>
    <message>
        <source>The margin must be non-negative and leave at least 36 mm of the page width and height, got %1 mm.</source>
        <translation>Поле должно быть неотрицательным и оставлять не меньше 36 мм ширины и высоты страницы, а задано %1 мм.</translation>
    </message>
    <message>
        <source>The printed cell size must be at least 1.2 mm and allow several cells per page, got %1 mm. Change the cell size or the number of pages.</source>
        <translation>Размер клетки на печати должен быть не меньше 1,2 мм, и на странице должно помещаться несколько клеток, а получилось %1 мм. Измените размер клетки или число страниц.</translation>
    </message>
    <message>
        <source>Cannot open the printer or the output file for printing.</source>
        <translation>Не удалось открыть принтер или выходной файл для печати.</translation>
    </message>
    <message>
        <source>This format does not support masks, so cells outside the maze’s shape are written as solid blocks.</source>
        <translation>Этот формат не поддерживает маски, поэтому клетки за пределами формы лабиринта записаны сплошными блоками.</translation>
    </message>
    <message>
        <source>This format requires a full rectangle of %2 cells, got %1 cells. Use a maze with no outline or mask.</source>
        <translation>Этот формат требует целого прямоугольника (клеток: %2), а задано %1. Возьмите лабиринт без контура и маски.</translation>
    </message>
    <message>
        <source>The .maz format has no header and supports only 16×16 or 32×32 cells, got %1×%2. Use .num for other sizes.</source>
        <translation>Формат .maz не имеет заголовка и поддерживает только размеры 16×16 и 32×32, а задано %1×%2. Для других размеров выберите .num.</translation>
    </message>
    <message>
        <source>This format does not store the start and exits, so the contest defaults replace them.</source>
        <translation>Этот формат не хранит старт и выходы, поэтому их заменят принятые на соревнованиях.</translation>
    </message>
    <message>
        <source>micromouse_maze_tool will reject this file: the bottom-left cell must be open only to the north.</source>
        <translation>micromouse_maze_tool отклонит этот файл: левая нижняя клетка должна быть открыта только на север.</translation>
    </message>
    <message>
        <source>Weave must be between 0 and 100, got %1.</source>
        <translation>Параметр «Мосты» должен быть от 0 до 100, получено %1.</translation>
    </message>
    <message>
        <source>Braid must be between 0 and 100, got %1.</source>
        <translation>Параметр «Петли» должен быть от 0 до 100, получено %1.</translation>
    </message>
    <message>
        <source>Bias must be between -100 (vertical) and 100 (horizontal), got %1.</source>
        <translation>Уклон должен быть от -100 (по вертикали) до 100 (по горизонтали), получено %1.</translation>
    </message>
    <message>
        <source>Invalid solution length range %1-%2: the minimum must be between 0 and the maximum.</source>
        <translation>Недопустимый диапазон длины пути %1-%2: минимум должен быть от 0 до максимума.</translation>
    </message>
    <message>
        <source>Binary tree does not support the triangle tiling: half of the cells have no neighbour in the previous row.</source>
        <translation>Двоичное дерево не поддерживает треугольную сетку: у половины клеток нет соседа в предыдущем ряду.</translation>
    </message>
    <message>
        <source>Random walk algorithms support at most 30,000 cells per side. Use another algorithm or a smaller size.</source>
        <translation>Алгоритмы случайного блуждания поддерживают не более 30 000 клеток на сторону. Выберите другой алгоритм или меньший размер.</translation>
    </message>
    <message>
        <source>Connect-ends requires the start and exit before carving, so they cannot be the farthest pair.</source>
        <translation>Для соединения концов старт и выход нужны до генерации, поэтому самая дальняя пара не подходит.</translation>
    </message>
    <message>
        <source>A maze with several floors or a weave is limited to 10 million cells, got %1.</source>
        <translation>В лабиринте с несколькими этажами или мостами может быть не более 10 миллионов клеток, задано: %1.</translation>
    </message>
    <message>
        <source>A maze must have from 1 to %1 floors, got %2.</source>
        <translation>В лабиринте должно быть от 1 до %1 этажей, задано: %2.</translation>
    </message>
    <message>
        <source>The mask contains no cells. Use a thicker shape or a larger grid.</source>
        <translation>Маска не содержит клеток. Выберите более толстую форму или увеличьте сетку.</translation>
    </message>
    <message>
        <source>The crossing at %1 must be adjacent to four ordinary cells, with its over and under sides alternating.</source>
        <translation>Мост в клетке %1 должен граничить с четырьмя обычными клетками, а его верхние и нижние стороны должны чередоваться.</translation>
    </message>
    <message>
        <source>A polar maze is limited to %1 rings (10 million cells), got %2.</source>
        <translation>В круговом лабиринте колец не больше %1 (10 миллионов клеток), задано: %2.</translation>
    </message>
    <message>
        <source>Some walls are faint or broken. Check those near cell %1, and any other anomalies (loops: %2, isolated regions: %3).</source>
        <translation>Некоторые стены бледные или прерывистые. Проверьте их возле клетки %1, а также всё необычное (петель: %2, замкнутых областей: %3).</translation>
    </message>
    <message>
        <source>A coloured object covers the maze near cell %1 and may hide walls.</source>
        <translation>Что-то цветное закрывает лабиринт возле клетки %1 и может скрывать стены.</translation>
    </message>
    <message>
        <source>Many cells (%1) contain pixels of the wall colour, so the grid may be wrong.</source>
        <translation>Во многих клетках (%1) есть пиксели цвета стен, поэтому сетка может быть неверной.</translation>
    </message>
    <message>
        <source>The detected cells are not square, so the grid may be wrong.</source>
        <translation>Найденные клетки не квадратные, поэтому сетка может быть неверной.</translation>
    </message>
    <message>
        <source>Some tiles (%1) are neither clearly solid nor clearly open, and may have been recognized incorrectly.</source>
        <translation>Некоторые плитки (%1) не сплошные и не пустые и могли быть распознаны неверно.</translation>
    </message>
    <message>
        <source>The border colour was used as the wall colour. Walls and passages may be swapped.</source>
        <translation>Цвет границы принят за цвет стен. Возможно, стены и проходы перепутаны.</translation>
    </message>
    <message>
        <source>The image has walls outside the recognized area: another maze, or more of this one.</source>
        <translation>За пределами распознанной области есть стены: другой лабиринт или продолжение этого.</translation>
    </message>
    <message>
        <source>No route connects the start and the exit, so a wall may have been recognized incorrectly.</source>
        <translation>Старт и выход не соединены: какая-то стена могла быть прочитана неверно.</translation>
    </message>
    <message>
        <source>The walls were detected by colour only, so lines of other colours, such as bridges, were ignored.</source>
        <translation>Стены распознаны только по цвету, поэтому линии других цветов, например мосты, пропущены.</translation>
    </message>
    <message>
        <source>The recognized maze has isolated regions or large open areas. The grid may be wrong.</source>
        <translation>В распознанном лабиринте есть замкнутые или большие пустые области. Сетка может быть неверной.</translation>
    </message>
    <message>
        <source>The file does not specify both endpoints; assuming start %1 and exit %2.</source>
        <translation>В файле указаны не оба конца, поэтому стартом считается %1, а выходом %2.</translation>
    </message>
    <message>
        <source>A PDF file cannot be opened. Save its page as an image, or paste a screenshot of it.</source>
        <translation>Файл PDF открыть нельзя. Сохраните страницу как изображение или вставьте её снимок.</translation>
    </message>
    <message>
        <source>The file is not a document or an image, and its size of %1 bytes exceeds the 200 MB limit for text.</source>
        <translation>Файл не является документом или изображением, а его размер (%1 байт) превышает предел для текста в 200 МБ.</translation>
    </message>
    <message>
        <source>Unsupported file format: expected an image or text in UTF-8 or UTF-16.</source>
        <translation>Неподдерживаемый формат файла: ожидается изображение или текст в UTF-8 или UTF-16.</translation>
    </message>
    <message>
        <source>The image contains no maze that can be recognized. Try cropping it closer to the maze.</source>
        <translation>На изображении не удалось распознать лабиринт. Попробуйте обрезать лишнее вокруг него.</translation>
    </message>
    <message>
        <source>The maze is not on a square grid, so it cannot be converted to cells. It can be solved on the image, between two points.</source>
        <translation>Этот лабиринт построен не на квадратной сетке, поэтому его нельзя разбить на клетки. Его можно решить прямо на изображении, между двумя точками.</translation>
    </message>
    <message>
        <source>Line %1 is between two maze rows but is not a maze row. Put one maze in each file.</source>
        <translation>Строка %1 не относится к лабиринту, но стоит между его рядами. В файле должен быть один лабиринт.</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which is not a wall, passage or endpoint character.</source>
        <translation>В строке %1 есть «%2»: это не стена, не проход, не старт и не выход.</translation>
    </message>
    <message>
        <source>The walls of line %1 are not aligned with the other lines.</source>
        <translation>Стены в строке %1 не совпадают по положению с остальными.</translation>
    </message>
    <message>
        <source>Line %1 has %2 tiles, expected %3.</source>
        <translation>Число плиток в строке %1: %2, ожидалось: %3.</translation>
    </message>
    <message>
        <source>Line %1 is not aligned with the other lines, so each tile is read as a cell. Check for an extra or missing character.</source>
        <translation>Строка %1 сдвинута относительно других, поэтому каждая плитка прочитана как клетка. Поищите лишний или пропущенный символ.</translation>
    </message>
    <message>
        <source>The maze has a top border, but no bottom border below line %1. The file may be truncated.</source>
        <translation>У лабиринта есть верхняя граница, но под строкой %1 нет нижней. Возможно, файл обрезан.</translation>
    </message>
    <message>
        <source>Line %1 has no wall below it and was ignored. The file may be truncated.</source>
        <translation>Под строкой %1 нет стены, поэтому она пропущена. Возможно, файл обрезан.</translation>
    </message>
    <message>
        <source>Walls listed by only one of their two adjacent cells were kept (count: %1).</source>
        <translation>Сохранены стены, указанные лишь у одной из двух клеток: %1.</translation>
    </message>
    <message>
        <source>The file specifies no endpoints, so the micromouse contest rules apply: from the bottom left corner to the centre.</source>
        <translation>В файле нет старта и выхода, поэтому они взяты из правил соревнований: из левого нижнего угла в центр.</translation>
    </message>
    <message>
        <source>A micromouse maze of %1×%2 requires one line for each of its %3 cells, but the file has %4.</source>
        <translation>В лабиринте Micromouse %1×%2 нужна строка на каждую клетку (%3), а здесь строк: %4.</translation>
    </message>
    <message>
        <source>No maze was found in the input. Supported formats: Mazewright documents, images, text mazes, CSV, micromouse files and Moving AI maps.</source>
        <translation>Лабиринт не найден. Поддерживаемые форматы: документы Mazewright, изображения, текстовые лабиринты, CSV, файлы Micromouse и карты Moving AI.</translation>
    </message>
    <message>
        <source>A maze must have from 1 to %1 exits, got %2.</source>
        <translation>В лабиринте должно быть от 1 до %1 выходов, задано: %2.</translation>
    </message>
    <message>
        <source>The frame size of %1×%2 pixels exceeds the limit of 4,000 pixels per side.</source>
        <translation>Размер кадра %1×%2 пикселей превышает предел в 4000 пикселей по стороне.</translation>
    </message>
    <message>
        <source>Cell size and wall width must be at least 1 pixel and the margin at least 0, got %1, %2 and %3.</source>
        <translation>Размер клетки и толщина стены должны быть не меньше 1 пикселя, а поля — не меньше 0; получено %1, %2 и %3.</translation>
    </message>
    <message>
        <source>The image size of %1×%2 pixels exceeds the limit of 1 million pixels per side.</source>
        <translation>Размер изображения %1×%2 пикселей превышает предел в миллион пикселей по стороне.</translation>
    </message>
    <message>
        <source>The image of %1×%2 pixels exceeds the limit of 1 GiB when decoded.</source>
        <translation>Изображение размером %1×%2 после распаковки превысит предел в 1 ГиБ.</translation>
    </message>
    <message>
        <source>The image is corrupt or has an unsupported format (%1).</source>
        <translation>Изображение повреждено или его формат не поддерживается (%1).</translation>
    </message>
    <message>
        <source>The mask text must have at most %1 characters, got %2.</source>
        <translation>В тексте маски должно быть не больше %1 символов, получено %2.</translation>
    </message>
    <message>
        <source>The mask text has no visible characters.</source>
        <translation>В тексте маски нет видимых символов.</translation>
    </message>
    <message>
        <source>The image size of %1×%2 pixels exceeds the limit of 2,000 megapixels. Use smaller cells.</source>
        <translation>Размер изображения %1×%2 пикселей превышает предел в 2000 мегапикселей. Уменьшите клетки.</translation>
    </message>
    <message>
        <source>The wall follower returned to its starting point: no exit is on the wall it follows.</source>
        <translation>Обход вдоль стены вернулся в начальную точку: на этой стене нет выхода.</translation>
    </message>
    <message>
        <source>This solver is limited to %1 cells, got %2.</source>
        <translation>Этот решатель поддерживает не более %1 клеток, задано: %2.</translation>
    </message>
    <message>
        <source>Stairs require at least 2 floors; this maze has 1.</source>
        <translation>Для лестниц нужно не меньше 2 этажей, а в этом лабиринте 1.</translation>
    </message>
    <message>
        <source>This edge is locked. Unlock it with the Lock tool (L).</source>
        <translation>Это ребро закреплено. Открепите его инструментом «Закрепление» (L).</translation>
    </message>
    <message>
        <source>The image of %1 × %2 pixels exceeds the clipboard limit of 70 megapixels. Export it instead.</source>
        <translation>Изображение размером %1 × %2 пикс. превышает предел буфера обмена в 70 мегапикселей. Экспортируйте его.</translation>
    </message>
    <message>
        <source>Choose an image for the outline.</source>
        <translation>Выберите изображение для контура.</translation>
    </message>
    <message>
        <source>The value “%1” for “%2” is not one of: %3.</source>
        <translation>Значение «%1» параметра «%2» не входит в список: %3.</translation>
    </message>
    <message>
        <source>%1 must be an integer, got %2.</source>
        <translation>Значение %1 должно быть целым числом, получено %2.</translation>
    </message>
    <message>
        <source>The wall width, with any kerf, is %1% of the cell size and leaves no passage. Increase the cell size, or reduce the wall width or the kerf.</source>
        <translation>Толщина стен с учётом ширины реза составляет %1% от размера клетки и не оставляет прохода. Увеличьте размер клетки или уменьшите толщину стен либо ширину реза.</translation>
    </message>
</context>
<context>
    <name>mazewright::BookDialog</name>
    <message>
        <source>Answer keys at the back</source>
        <translation>Ответы в конце</translation>
    </message>
    <message>
        <source>Each section from easy to hard</source>
        <translation>В разделе от простых к сложным</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>Сборник лабиринтов</translation>
    </message>
    <message>
        <source>Making the puzzles: %1%</source>
        <translation>Создание лабиринтов: %1%</translation>
    </message>
    <message>
        <source>Another seed gives other puzzles.</source>
        <translation>Другое зерно даёт другие лабиринты.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>The spine gets more, by the number of pages.</source>
        <translation>У корешка поле шире, в зависимости от числа страниц.</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Per page</source>
        <translation>На странице</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Open Settings…</source>
        <translation>Открыть настройки…</translation>
    </message>
    <message>
        <source>Save Settings…</source>
        <translation>Сохранить настройки…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Экспорт в PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Открыть настройки</translation>
    </message>
    <message>
        <source>Book settings</source>
        <translation>Настройки книги</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>Сохранить настройки</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>лабиринты</translation>
    </message>
    <message>
        <source>The stored book settings cannot be read, so the defaults are shown. %1</source>
        <translation>Не удаётся прочитать сохранённые настройки книги, поэтому показаны настройки по умолчанию. %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The file does not contain book settings.</source>
        <translation>В файле нет настроек книги.</translation>
    </message>
</context>
<context>
    <name>mazewright::CheckPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Make It Solvable…</source>
        <translation>Сделать решаемым…</translation>
    </message>
    <message>
        <source>Open the fewest walls that give a route</source>
        <translation>Открыть наименьшее число стен, дающее путь</translation>
    </message>
    <message>
        <source>Make It Perfect…</source>
        <translation>Сделать идеальным…</translation>
    </message>
    <message>
        <source>Change the fewest walls that leave no sealed area and no loop</source>
        <translation>Изменить наименьшее число стен, чтобы не осталось замкнутых участков и петель</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Починка</translation>
    </message>
    <message>
        <source>Above 10 million cells, problems are only counted, in the status bar.</source>
        <translation>Свыше 10 миллионов клеток проблемы только подсчитываются, в строке состояния.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>None. The maze is perfect: one route joins any two cells.</source>
        <translation>Нет. Лабиринт идеален: любые две клетки соединяет один путь.</translation>
    </message>
    <message>
        <source>Sealed areas are red, loops yellow and free walls orange. Click one to go there.</source>
        <translation>Замкнутые участки красные, петли жёлтые, отдельные стены оранжевые. Щелчок ведёт к месту.</translation>
    </message>
    <message>
        <source>Only the first of each kind are listed.</source>
        <translation>Показаны лишь первые каждого вида.</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Починка</translation>
    </message>
    <message numerus="yes">
        <source>Opens %Ln wall(s), marked with a red cross.</source>
        <translation>
            <numerusform>Откроет %Ln стену (красный крест).</numerusform>
            <numerusform>Откроет %Ln стены (красные кресты).</numerusform>
            <numerusform>Откроет %Ln стен (красные кресты).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Builds %Ln wall(s), drawn in blue.</source>
        <translation>
            <numerusform>Построит %Ln стену (синим).</numerusform>
            <numerusform>Построит %Ln стены (синим).</numerusform>
            <numerusform>Построит %Ln стен (синим).</numerusform>
        </translation>
    </message>
    <message>
        <source>Locks keep some problems in place.</source>
        <translation>Закрепления мешают устранить часть проблем.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Менять нечего.</translation>
    </message>
    <message>
        <source>Check a Path…</source>
        <translation>Проверить путь…</translation>
    </message>
    <message>
        <source>Check a JSON list of cells, such as your own solver’s answer</source>
        <translation>Проверить список клеток в JSON, например ответ вашего решателя</translation>
    </message>
    <message>
        <source>Check a Path</source>
        <translation>Проверка пути</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>The path is legal, and leads from the start to an exit.</source>
        <translation>Путь допустим и ведёт от старта к выходу.</translation>
    </message>
</context>
<context>
    <name>mazewright::CompareDialog</name>
    <message>
        <source>New Seed</source>
        <translation>Новое зерно</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Что сравнивать</translation>
    </message>
    <message>
        <source>Generators on one grid</source>
        <translation>Генераторы на одной сетке</translation>
    </message>
    <message>
        <source>Solvers on this maze</source>
        <translation>Решатели на этом лабиринте</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Seed %1, with the shape and settings of the Generate panel.</source>
        <translation>Зерно %1, форма и настройки — с панели «Создать».</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation>Сохранить изображение…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
</context>
<context>
    <name>mazewright::ComparePane</name>
    <message>
        <source>No route</source>
        <translation>Пути нет</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Сдался</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Кратчайший</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) longer</source>
        <translation>
            <numerusform>Длиннее на %Ln клетку</numerusform>
            <numerusform>Длиннее на %Ln клетки</numerusform>
            <numerusform>Длиннее на %Ln клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Take this result into the editor</source>
        <translation>Взять этот результат в редактор</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Cells handled</source>
        <translation>Обработано клеток</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>Длина пути</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Развилки</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Идёт работа…</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignMenus</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>В&amp;ставить</translation>
    </message>
    <message>
        <source>&amp;Erase Walls</source>
        <translation>С&amp;тереть стены</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить вс&amp;ё</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>С&amp;нять выделение</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Повернуть по часовой</translation>
    </message>
    <message>
        <source>Re&amp;generate Selection</source>
        <translation>Пересо&amp;здать выделенное</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Пересоздать</translation>
    </message>
    <message>
        <source>&amp;Lock Selection</source>
        <translation>З&amp;акрепить выделенное</translation>
    </message>
    <message>
        <source>Unlock Selection</source>
        <translation>Открепить выделенное</translation>
    </message>
    <message>
        <source>Unlock Everything</source>
        <translation>Открепить всё</translation>
    </message>
    <message>
        <source>&amp;Mirror While Drawing</source>
        <translation>&amp;Зеркальное рисование</translation>
    </message>
    <message>
        <source>&amp;Left and Right</source>
        <translation>&amp;Слева и справа</translation>
    </message>
    <message>
        <source>&amp;Top and Bottom</source>
        <translation>С&amp;верху и снизу</translation>
    </message>
</context>
<context>
    <name>mazewright::DifficultyBox</name>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1, %2 of 100&lt;/b&gt;: an estimate, for its size.</source>
        <translation>&lt;b&gt;%1, %2 из 100&lt;/b&gt;: оценка для этого размера.</translation>
    </message>
    <message>
        <source>A maze with no route has none.</source>
        <translation>У лабиринта без пути её нет.</translation>
    </message>
    <message>
        <source>Deepest false branch: %L1. Dead ends: %L2.</source>
        <translation>Самый глубокий ложный ход: %L1. Тупиков: %L2.</translation>
    </message>
</context>
<context>
    <name>mazewright::Editor</name>
    <message>
        <source>Solving</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Locks keep a loop or a sealed area in place. The Check tab shows where.</source>
        <translation>Закрепления оставляют петлю или замкнутый участок. См. вкладку «Проверка».</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportCommands</name>
    <message>
        <source>Exported %1</source>
        <translation>Экспортировано: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Отправлено на принтер</translation>
    </message>
    <message>
        <source>Copied a picture of %L1 × %L2 pixels</source>
        <translation>Скопировано изображение %L1 × %L2 пикс.</translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>Сохранить изображение</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>This export also writes %1, which another program has written or edited. Replace it?</source>
        <translation>Этот экспорт также записывает файл %1, созданный или изменённый другой программой. Заменить его?</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>This maze has no route to an exit.</source>
        <translation>В этом лабиринте нет пути к выходу.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Shows the steps of: %1. To film another algorithm, run it first.</source>
        <translation>Показаны шаги: %1. Чтобы снять другой алгоритм, сначала запустите его.</translation>
    </message>
</context>
<context>
    <name>mazewright::FileCommands</name>
    <message>
        <source>Save the Maze</source>
        <translation>Сохранить лабиринт</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>This maze has changes that are not saved. Save them?</source>
        <translation>В лабиринте есть несохранённые изменения. Сохранить их?</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened or saved it. Replacing it loses those changes.</source>
        <translation>Другая программа изменила %1 после того, как вы его открыли или сохранили. При замене эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratePanel</name>
    <message>
        <source>Watch it step by step</source>
        <translation>Показывать по шагам</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Make a maze with these settings (Ctrl+G)</source>
        <translation>Создать лабиринт с этими настройками (Ctrl+G)</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>Пустая сетка</translation>
    </message>
    <message>
        <source>Walled Grid</source>
        <translation>Все стены</translation>
    </message>
    <message>
        <source>Start from this shape with only its border, and draw the walls yourself</source>
        <translation>Начать с одной лишь границы и рисовать стены самому</translation>
    </message>
    <message>
        <source>Start from this shape with every wall, and carve the passages yourself</source>
        <translation>Начать со всеми стенами и пробивать проходы самому</translation>
    </message>
    <message>
        <source>Variations…</source>
        <translation>Варианты…</translation>
    </message>
    <message>
        <source>Pick from a sheet of mazes with these settings</source>
        <translation>Выбрать из листа лабиринтов с этими настройками</translation>
    </message>
    <message>
        <source>Locks do not carry over to another tiling.</source>
        <translation>Закрепления не переносятся на другую мозаику.</translation>
    </message>
</context>
<context>
    <name>mazewright::GenerationController</name>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Создание</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Пересоздать</translation>
    </message>
    <message>
        <source>Making the grid</source>
        <translation>Создание сетки</translation>
    </message>
    <message>
        <source>Walled Grid</source>
        <translation>Все стены</translation>
    </message>
    <message>
        <source>Blank Grid</source>
        <translation>Пустая сетка</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
</context>
<context>
    <name>mazewright::GridForm</name>
    <message>
        <source>MAZE</source>
        <translation>ПУТЬ</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Whole grid</source>
        <translation>Вся сетка</translation>
    </message>
    <message>
        <source>From text</source>
        <translation>Из текста</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>Из изображения</translation>
    </message>
    <message>
        <source>As the maze is now</source>
        <translation>Как сейчас</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Этажи</translation>
    </message>
    <message>
        <source>Outline from a Picture</source>
        <translation>Контур из изображения</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Кольца</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The maze fills its whole grid. Paint Shape (M) changes that.</source>
        <translation>Лабиринт занимает всю сетку. Это меняет «Рисование формы» (M).</translation>
    </message>
</context>
<context>
    <name>mazewright::ImageView</name>
    <message>
        <source>The picture</source>
        <translation>Изображение</translation>
    </message>
</context>
<context>
    <name>mazewright::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>Текущая клетка</translation>
    </message>
</context>
<context>
    <name>mazewright::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Новый</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Не&amp;давние</translation>
    </message>
    <message>
        <source>Open a Sa&amp;mple</source>
        <translation>Открыть при&amp;мер</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>Восстановить несо&amp;хранённое</translation>
    </message>
    <message>
        <source>Open from the &amp;Clipboard</source>
        <translation>Открыть из &amp;буфера обмена</translation>
    </message>
    <message>
        <source>Re&amp;view the Picture…</source>
        <translation>Сверить с изобра&amp;жением…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Copy as a P&amp;icture</source>
        <translation>Копировать как &amp;изображение</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation>Сборник &amp;лабиринтов…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить %1</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>П&amp;рервать</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Лабиринт</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>&amp;Variations…</source>
        <translation>Вар&amp;ианты…</translation>
    </message>
    <message>
        <source>&amp;Blank Grid</source>
        <translation>&amp;Пустая сетка</translation>
    </message>
    <message>
        <source>&amp;Walled Grid</source>
        <translation>&amp;Все стены</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Ра&amp;змер…</translation>
    </message>
    <message>
        <source>Make It So&amp;lvable…</source>
        <translation>Сделать реша&amp;емым…</translation>
    </message>
    <message>
        <source>Make It &amp;Perfect…</source>
        <translation>Сделать и&amp;деальным…</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Решить</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>Ср&amp;авнить…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;2D Only</source>
        <translation>Только &amp;2D</translation>
    </message>
    <message>
        <source>&amp;Both Views</source>
        <translation>&amp;Оба вида</translation>
    </message>
    <message>
        <source>&amp;3D Only</source>
        <translation>Только &amp;3D</translation>
    </message>
    <message>
        <source>Show the &amp;Route</source>
        <translation>Показывать &amp;путь</translation>
    </message>
    <message>
        <source>Distance &amp;Heat Map</source>
        <translation>&amp;Карта расстояний</translation>
    </message>
    <message>
        <source>&amp;Picture Behind the Maze</source>
        <translation>Изобра&amp;жение под лабиринтом</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Исходный размер</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Вписать</translation>
    </message>
    <message>
        <source>Floor &amp;Up</source>
        <translation>Этаж в&amp;ыше</translation>
    </message>
    <message>
        <source>Floor &amp;Down</source>
        <translation>Этаж &amp;ниже</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;гра</translation>
    </message>
    <message>
        <source>3D &amp;Camera</source>
        <translation>Ка&amp;мера 3D</translation>
    </message>
    <message>
        <source>2D St&amp;yle</source>
        <translation>Сти&amp;ль 2D</translation>
    </message>
    <message>
        <source>&amp;Arrows at the Ends</source>
        <translation>&amp;Стрелки у старта и выхода</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Системная</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>&amp;О Mazewright</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>О Mazewright</translation>
    </message>
    <message>
        <source>Mazewright %1
Make, watch, edit and export mazes.</source>
        <translation>Mazewright %1
Создание, показ, правка и экспорт лабиринтов.</translation>
    </message>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translation>Китайский и русский тексты переведены языковой моделью.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>mazewright::MainWindow</name>
    <message>
        <source>A maze to open.</source>
        <translation>Лабиринт, который нужно открыть.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Generate or solve a maze, and its steps can be played here.</source>
        <translation>Создайте или решите лабиринт, и здесь можно будет проиграть шаги.</translation>
    </message>
    <message>
        <source>%1: press Play to watch how this maze was made.</source>
        <translation>%1: нажмите «Пуск», чтобы увидеть, как создан лабиринт.</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1: </translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Check (%1)</source>
        <translation>Проверка (%1)</translation>
    </message>
    <message>
        <source>Each cell is coloured by its distance from the start; those out of reach stay plain.</source>
        <translation>Цвет клетки показывает расстояние от старта; недостижимые не окрашены.</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Exporting (%1 queued)</source>
        <translation>Экспорт (в очереди: %1)</translation>
    </message>
    <message>
        <source>Mazewright will close when the export has finished.</source>
        <translation>Mazewright закроется, когда завершится экспорт.</translation>
    </message>
    <message>
        <source>Keep Open</source>
        <translation>Не закрывать</translation>
    </message>
</context>
<context>
    <name>mazewright::ManualDialog</name>
    <message>
        <source>Mazewright Manual</source>
        <translation>Руководство Mazewright (на английском)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
</context>
<context>
    <name>mazewright::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>mazewright::OpenCommands</name>
    <message>
        <source>Open a Maze</source>
        <translation>Открыть лабиринт</translation>
    </message>
    <message>
        <source>Mazes of any kind</source>
        <translation>Любые лабиринты</translation>
    </message>
    <message>
        <source>Mazewright documents</source>
        <translation>Документы Mazewright</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>%1-solved</source>
        <translation>%1-решение</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Сверка</translation>
    </message>
    <message>
        <source>Read as %1×%2 cells.</source>
        <translation>Прочитано клеток: %1×%2.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Сверить…</translation>
    </message>
    <message>
        <source>The clipboard contains no image, text or local file.</source>
        <translation>В буфере обмена нет изображения, текста или локального файла.</translation>
    </message>
</context>
<context>
    <name>mazewright::ParametersForm</name>
    <message>
        <source>Keep</source>
        <translation>Хранить</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Уклон</translation>
    </message>
    <message>
        <source>Left favours vertical runs, and right horizontal ones. On a polar grid: spokes and rings.</source>
        <translation>Влево — вертикальные ходы, вправо — горизонтальные. На круговой сетке: спицы и кольца.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened, which makes loops.</source>
        <translation>Доля открываемых тупиков; так появляются петли.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любая</translation>
    </message>
    <message>
        <source>By route length</source>
        <translation>По длине пути</translation>
    </message>
    <message>
        <source>Search for a maze of this difficulty, for its size.</source>
        <translation>Искать лабиринт такой сложности для его размера.</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Наименьшая длина пути</translation>
    </message>
    <message>
        <source>Longest route</source>
        <translation>Наибольшая длина пути</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same maze. Otherwise each maze gets a new seed.</source>
        <translation>Одно зерно и настройки всегда дают один лабиринт. Иначе каждый получает новое зерно.</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Grow from</source>
        <translation>Расти от</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Мосты</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Концы</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клеток</translation>
    </message>
    <message>
        <source>How often a passage crosses over another.</source>
        <translation>Как часто один проход идёт над другим.</translation>
    </message>
</context>
<context>
    <name>mazewright::PlayBar</name>
    <message>
        <source>Hint (H)</source>
        <translation>Подсказка (H)</translation>
    </message>
    <message>
        <source>Fog (F)</source>
        <translation>Туман (F)</translation>
    </message>
    <message>
        <source>Again (R)</source>
        <translation>Заново (R)</translation>
    </message>
    <message>
        <source>Next Maze (N)</source>
        <translation>Следующий (N)</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Выйти (Esc)</translation>
    </message>
    <message>
        <source>Press N for a new maze, or R to try this one again.</source>
        <translation>N — новый лабиринт, R — пройти этот ещё раз.</translation>
    </message>
    <message>
        <source>Stairs: Space goes up, and Shift+Space down.</source>
        <translation>Лестница: пробел — вверх, Shift+пробел — вниз.</translation>
    </message>
    <message>
        <source>Stairs: press Space to take them.</source>
        <translation>Лестница: нажмите пробел.</translation>
    </message>
    <message>
        <source>Arrows or WASD move and turn; Page Up and Page Down tilt the view. Click the 3D view to look with the mouse.</source>
        <translation>Стрелки или WASD — идти и поворачивать; Page Up и Page Down — наклон. Щелчок по виду 3D включает обзор мышью.</translation>
    </message>
    <message>
        <source>Tilt the board with the arrows, or by moving the mouse over the 3D view.</source>
        <translation>Наклоняйте доску стрелками или водя мышью над видом 3D.</translation>
    </message>
    <message>
        <source>Drag from the orange dot, or use the arrows; Q, E, Z and C go diagonally.</source>
        <translation>Тяните от оранжевой точки или жмите стрелки; Q, E, Z и C — по диагонали.</translation>
    </message>
    <message>
        <source>Steps: %L1 (shortest: %L2)</source>
        <translation>Шагов: %L1 (минимум: %L2)</translation>
    </message>
    <message>
        <source>Steps: %L1 (there is no way out)</source>
        <translation>Шагов: %L1 (выхода нет)</translation>
    </message>
    <message>
        <source>Flying along the solution</source>
        <translation>Полёт вдоль решения</translation>
    </message>
    <message>
        <source>The flight has reached the exit.</source>
        <translation>Полёт достиг выхода.</translation>
    </message>
    <message>
        <source>You are out!</source>
        <translation>Вы выбрались!</translation>
    </message>
</context>
<context>
    <name>mazewright::Player</name>
    <message>
        <source>Getting ready</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Прогулка</translation>
    </message>
    <message>
        <source>&amp;Roll a Ball</source>
        <translation>&amp;Шарик</translation>
    </message>
    <message>
        <source>&amp;Fly Through</source>
        <translation>П&amp;олёт</translation>
    </message>
    <message>
        <source>&amp;Trace in 2D</source>
        <translation>Вести в &amp;2D</translation>
    </message>
    <message>
        <source>&amp;Angled</source>
        <translation>Под &amp;углом</translation>
    </message>
    <message>
        <source>From A&amp;bove</source>
        <translation>С&amp;верху</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Низко</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>&amp;Снимок…</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Step inside</source>
        <translation>Войти внутрь</translation>
    </message>
</context>
<context>
    <name>mazewright::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
</context>
<context>
    <name>mazewright::PrintDialog</name>
    <message>
        <source>Page %1 is out of range: the last page is %2.</source>
        <translation>Страницы %1 нет: последняя страница — %2.</translation>
    </message>
</context>
<context>
    <name>mazewright::RecoveryCommands</name>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept for recovery, so save soon. %1</source>
        <translation>Не удаётся записать копию для восстановления, поэтому сохраните работу поскорее. %1</translation>
    </message>
    <message>
        <source>Unsaved work was left when Mazewright last stopped: %1.</source>
        <translation>После прошлого запуска Mazewright осталась несохранённая работа: %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard All…</source>
        <translation>&amp;Удалить всё…</translation>
    </message>
    <message>
        <source>Discard this unsaved work for good?</source>
        <translation>Удалить эту несохранённую работу безвозвратно?</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Unsaved work is restored: %1.</source>
        <translation>Несохранённая работа восстановлена: %1.</translation>
    </message>
    <message>
        <source>More is under File → Recover Unsaved Work.</source>
        <translation>Остальное в меню «Файл → Восстановить несохранённое».</translation>
    </message>
</context>
<context>
    <name>mazewright::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>A positive number adds cells on that side, and a negative one cuts them off.</source>
        <translation>Положительное число добавляет клетки с этой стороны, отрицательное отрезает.</translation>
    </message>
    <message>
        <source>A positive number makes room on that side for Paint Shape, and a negative one cuts cells off.</source>
        <translation>Положительное число даёт место для рисования формы, отрицательное отрезает клетки.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Кольца</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Rings: %1</source>
        <translation>Колец: %1</translation>
    </message>
    <message>
        <source>New size: %1 × %2</source>
        <translation>Новый размер: %1 × %2</translation>
    </message>
    <message>
        <source>Carve new cells, and keep the maze connected</source>
        <translation>Проложить ходы и сохранить связность</translation>
    </message>
</context>
<context>
    <name>mazewright::ReviewDialog</name>
    <message>
        <source>Each square is a solid or an open tile</source>
        <translation>Каждый квадрат сплошной или пустой</translation>
    </message>
    <message>
        <source>Review the Picture</source>
        <translation>Сверка с изображением</translation>
    </message>
    <message>
        <source>Square Grid</source>
        <translation>Квадратная сетка</translation>
    </message>
    <message>
        <source>Solve on the Picture</source>
        <translation>Решить на изображении</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Blue lines are the walls as read, and orange rings mark doubtful ones. If the grid is off, drag its four corners and set its size. Then click any wall to add or remove it. The wheel zooms.</source>
        <translation>Синие линии показывают прочитанные стены, а оранжевые кольца сомнительные. Если сетка сбита, перетащите её углы и задайте размер. Затем щёлкните по стене, чтобы добавить или убрать её. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>A round, hexagonal, curved or hand-drawn maze cannot become cells, but it can be solved as it is. Click where the route begins, and then where it ends. The wheel zooms.</source>
        <translation>Круглый, шестиугольный, изогнутый или нарисованный от руки лабиринт нельзя разбить на клетки, но можно решить как есть. Щёлкните в начале пути, затем в конце. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Close the review, and lose your corrections?</source>
        <translation>Закрыть сверку и потерять исправления?</translation>
    </message>
    <message>
        <source>Open as a Maze</source>
        <translation>Открыть как лабиринт</translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation>Сохранить изображение…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Идёт работа…</translation>
    </message>
    <message>
        <source>Solved. Click again for another route.</source>
        <translation>Решено. Щёлкните снова, чтобы найти другой путь.</translation>
    </message>
    <message>
        <source>No way through the picture joins those two points.</source>
        <translation>На изображении нет пути между этими точками.</translation>
    </message>
    <message>
        <source>Now click the exit.</source>
        <translation>Теперь щёлкните по выходу.</translation>
    </message>
    <message>
        <source>Click the start.</source>
        <translation>Щёлкните по старту.</translation>
    </message>
    <message>
        <source>No square grid was found. To place one, drag the corners and set its size.</source>
        <translation>Квадратная сетка не найдена. Чтобы задать её, перетащите углы и укажите размер.</translation>
    </message>
    <message>
        <source>Every wall is clear.</source>
        <translation>Все стены видны чётко.</translation>
    </message>
</context>
<context>
    <name>mazewright::SectionsForm</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любая</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Лабиринтов</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Мосты</translation>
    </message>
    <message>
        <source>The section’s heading</source>
        <translation>Заголовок раздела</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>A section of larger mazes</source>
        <translation>Раздел с лабиринтами побольше</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Файлы…</translation>
    </message>
    <message>
        <source>A section of saved mazes</source>
        <translation>Раздел из сохранённых лабиринтов</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Add Saved Mazes</source>
        <translation>Добавить сохранённые лабиринты</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln лабиринт</numerusform>
            <numerusform>%Ln лабиринта</numerusform>
            <numerusform>%Ln лабиринтов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved maze(s)</source>
        <translation>
            <numerusform>%Ln сохранённый лабиринт</numerusform>
            <numerusform>%Ln сохранённых лабиринта</numerusform>
            <numerusform>%Ln сохранённых лабиринтов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SelectionCommands</name>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Erase Walls</source>
        <translation>Стирание стен</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепление</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Открепление</translation>
    </message>
    <message>
        <source>The copied walls cannot be aligned to this tiling.</source>
        <translation>Скопированные стены нельзя совместить с этой мозаикой.</translation>
    </message>
    <message>
        <source>This tiling is not symmetric under that flip or rotation.</source>
        <translation>Эта мозаика несимметрична относительно такого отражения или поворота.</translation>
    </message>
</context>
<context>
    <name>mazewright::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>In the views</source>
        <translation>В окнах 2D и 3D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Space+drag, or right drag</source>
        <translation>Пробел+мышь или правая кнопка</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+колесо или щипок</translation>
    </message>
    <message>
        <source>Point, click and drag</source>
        <translation>Указать, щёлкнуть, перетащить</translation>
    </message>
    <message>
        <source>Arrows, Enter, Shift+arrows</source>
        <translation>Стрелки, Enter, Shift+стрелки</translation>
    </message>
    <message>
        <source>Move in a game</source>
        <translation>Движение в игре</translation>
    </message>
    <message>
        <source>W, A, S, D, or arrows</source>
        <translation>W, A, S, D или стрелки</translation>
    </message>
</context>
<context>
    <name>mazewright::SolvePanel</name>
    <message>
        <source>Watch it step by step</source>
        <translation>Показывать по шагам</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>Найти выход</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Run this solver on the maze (Ctrl+R)</source>
        <translation>Запустить этот решатель (Ctrl+R)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Put away the solver’s marks (Esc)</source>
        <translation>Убрать пометки решателя (Esc)</translation>
    </message>
</context>
<context>
    <name>mazewright::StatusBar</name>
    <message>
        <source>Cell %1</source>
        <translation>Клетка %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln клетка</numerusform>
            <numerusform>%Ln клетки</numerusform>
            <numerusform>%Ln клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln тупик</numerusform>
            <numerusform>%Ln тупика</numerusform>
            <numerusform>%Ln тупиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln петля</numerusform>
            <numerusform>%Ln петли</numerusform>
            <numerusform>%Ln петель</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sealed area(s)</source>
        <translation>
            <numerusform>%Ln замкнутый участок</numerusform>
            <numerusform>%Ln замкнутых участка</numerusform>
            <numerusform>%Ln замкнутых участков</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding the route…</source>
        <translation>Поиск пути…</translation>
    </message>
    <message>
        <source>No route to an exit</source>
        <translation>Нет пути к выходу</translation>
    </message>
    <message numerus="yes">
        <source>Route: %Ln cell(s)</source>
        <translation>
            <numerusform>Путь: %Ln клетка</numerusform>
            <numerusform>Путь: %Ln клетки</numerusform>
            <numerusform>Путь: %Ln клеток</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::TaskRunner</name>
    <message>
        <source>There is not enough memory for this task.</source>
        <translation>Для этой задачи не хватает памяти.</translation>
    </message>
    <message>
        <source>The task failed with an internal error: %1</source>
        <translation>Задача прервана из-за внутренней ошибки: %1</translation>
    </message>
</context>
<context>
    <name>mazewright::TimelineBar</name>
    <message>
        <source>Rewind</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Skip to the End</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>Автоскорость</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln шаг/с</numerusform>
            <numerusform>%Ln шага/с</numerusform>
            <numerusform>%Ln шагов/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Шаг %L1 из %L2</translation>
    </message>
</context>
<context>
    <name>mazewright::ToolBox</name>
    <message>
        <source>Toggle Walls</source>
        <translation>Переключение стен</translation>
    </message>
    <message>
        <source>Click a wall to toggle it; drag to build or erase. Drag the start or an exit to move it.</source>
        <translation>Щелчок переключает стену, протяжка строит или стирает. Старт и выход можно тянуть.</translation>
    </message>
    <message>
        <source>Wall Brush</source>
        <translation>Кисть стен</translation>
    </message>
    <message>
        <source>Click, or drag along the grid’s lines, to build walls.</source>
        <translation>Щёлкайте или ведите вдоль линий сетки, чтобы строить стены.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Click a wall, or drag through cells, to erase walls.</source>
        <translation>Щёлкайте по стенам или ведите через клетки, чтобы стирать.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Click or drag to place the start.</source>
        <translation>Щёлкните или протяните, чтобы поставить старт.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Click or drag to place the exit. Shift+click adds or removes one.</source>
        <translation>Щёлкните, чтобы поставить выход. С Shift выход добавляется или удаляется.</translation>
    </message>
    <message>
        <source>Paint Shape</source>
        <translation>Рисование формы</translation>
    </message>
    <message>
        <source>Drag over cells to take them out, or from an empty place to put them back. Generate fills the shape.</source>
        <translation>Ведите по клеткам, чтобы убрать их, или с пустого места, чтобы вернуть.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Click a cell to add or remove stairs.</source>
        <translation>Щёлкните по клетке, чтобы добавить или убрать лестницу.</translation>
    </message>
    <message>
        <source>Straight Line</source>
        <translation>Прямая линия</translation>
    </message>
    <message>
        <source>Drag from one corner to another to build a straight wall.</source>
        <translation>Протяните от угла к углу, чтобы построить прямую стену.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Drag out a room. It keeps the doors that the maze needs.</source>
        <translation>Растяните комнату. В ней останутся нужные лабиринту двери.</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Рисование решения</translation>
    </message>
    <message>
        <source>Drag the route from start to exit, and the maze grows round it. Drag from its end to carry on.</source>
        <translation>Проведите путь от старта к выходу, и лабиринт вырастет вокруг него.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепление</translation>
    </message>
    <message>
        <source>Click or drag to lock or free walls and passages. Generating keeps what is locked.</source>
        <translation>Щёлкайте или ведите, чтобы закрепить или открепить стены и проходы.</translation>
    </message>
    <message>
        <source>Select a Rectangle</source>
        <translation>Выделение прямоугольником</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl takes away. Drag the selection to move it.</source>
        <translation>Выделяйте протяжкой; Shift добавляет, Ctrl убирает. Выделенное можно тянуть.</translation>
    </message>
    <message>
        <source>Select with a Lasso</source>
        <translation>Выделение лассо</translation>
    </message>
    <message>
        <source>Draw round the cells to select; Shift adds and Ctrl takes away.</source>
        <translation>Обведите клетки; Shift добавляет, Ctrl убирает.</translation>
    </message>
</context>
<context>
    <name>mazewright::VariationsDialog</name>
    <message>
        <source>Variations</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Use This Maze</source>
        <translation>Взять этот лабиринт</translation>
    </message>
    <message>
        <source>Earlier Seeds</source>
        <translation>Предыдущие зёрна</translation>
    </message>
    <message>
        <source>Later Seeds</source>
        <translation>Следующие зёрна</translation>
    </message>
    <message>
        <source>%1 %2, route %L3</source>
        <translation>%1 %2, путь %L3</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Зерно %1</translation>
    </message>
</context>
<context>
    <name>mazewright::View2D</name>
    <message>
        <source>2D view</source>
        <translation>Вид 2D</translation>
    </message>
</context>
<context>
    <name>mazewright::View3D</name>
    <message>
        <source>3D view</source>
        <translation>Вид 3D</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this computer does not offer. Everything else works without it.</source>
        <translation>Для вида 3D нужен OpenGL 3.2, которого на этом компьютере нет. Всё остальное работает и без него.</translation>
    </message>
</context>
<context>
    <name>mazewright::View3DPanel</name>
    <message>
        <source>Show one floor at a time</source>
        <translation>Показывать по одному этажу</translation>
    </message>
    <message>
        <source>Ctrl+PgUp and Ctrl+PgDn change floor.</source>
        <translation>Ctrl+PgUp и Ctrl+PgDn меняют этаж.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Высота стен</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>Толщина стен</translation>
    </message>
</context>
</TS>
