<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>{} is not between {} and {}</source>
        <translation>{} — вне диапазона от {} до {}</translation>
    </message>
    <message>
        <source>{} See “squall --help”.</source>
        <translation>{} См. «squall --help».</translation>
    </message>
    <message>
        <source>“{}” is one argument too many. See “squall --help”.</source>
        <translation>«{}» — лишний аргумент. См. «squall --help».</translation>
    </message>
    <message>
        <source>The map&apos;s name is empty.</source>
        <translation>Имя карты не задано.</translation>
    </message>
    <message>
        <source>a file name is needed</source>
        <translation>нужно имя файла</translation>
    </message>
    <message>
        <source>{} is not a whole number</source>
        <translation>{} — не целое число</translation>
    </message>
    <message>
        <source>“{}” is not {} numbers with commas between them, each within ±{}</source>
        <translation>«{}» не подходит: нужны числа через запятую (всего {}), каждое в пределах ±{}</translation>
    </message>
    <message>
        <source>“{}” is not one of: {}</source>
        <translation>«{}» нет среди допустимых значений: {}</translation>
    </message>
    <message>
        <source>Loading took {:.1f} ms.</source>
        <translation>Загрузка заняла {:.1f} мс.</translation>
    </message>
    <message>
        <source>Time a full turn of the camera</source>
        <translation>Замерить время полного оборота камеры</translation>
    </message>
    <message>
        <source>The map has no weather; “squall fit” proposes some.</source>
        <translation>На карте нет погоды; её предложит «squall fit».</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>List what is wrong with the weather</source>
        <translation>Перечислить проблемы с погодой</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rules for deathmatch</source>
        <translation>Следовать правилам игры для десматча</translation>
    </message>
    <message>
        <source>There is no command or file “{}”. See “squall --help”.</source>
        <translation>Нет ни команды, ни файла «{}». См. «squall --help».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: {}</source>
        <translation>Не удаётся записать в стандартный вывод: {}</translation>
    </message>
    <message>
        <source>The constant modifier wins: the map&apos;s named modifiers are kept, but triggering them will do nothing.</source>
        <translation>Постоянный модификатор имеет приоритет: именованные модификаторы карты сохранены, но их запуск ни на что не повлияет.</translation>
    </message>
    <message>
        <source>Write the weather into the map as entities</source>
        <translation>Записать погоду в карту в виде энтити</translation>
    </message>
    <message>
        <source>Take the rain entities out instead</source>
        <translation>Не записывать, а удалить энтити осадков</translation>
    </message>
    <message>
        <source>Write the entities&apos; FGD entries; --pcs and --set give their defaults</source>
        <translation>Записать описания энтити для FGD; --pcs и --set задают значения по умолчанию</translation>
    </message>
    <message>
        <source>The file to write (default: standard output)</source>
        <translation>Файл для записи (по умолчанию стандартный вывод)</translation>
    </message>
    <message>
        <source>The language of the captions (default en)</source>
        <translation>Язык подписей (по умолчанию en)</translation>
    </message>
    <message>
        <source>For Russian captions (default cp1251)</source>
        <translation>Для русских подписей (по умолчанию cp1251)</translation>
    </message>
    <message>
        <source>Write this FGD with the entries merged in</source>
        <translation>Записать этот FGD, добавив в него описания</translation>
    </message>
    <message>
        <source>Propose weather that suits the map</source>
        <translation>Предложить погоду, подходящую карте</translation>
    </message>
    <message>
        <source>The kind of weather (default shower): {}</source>
        <translation>Вид погоды (по умолчанию shower): {}</translation>
    </message>
    <message>
        <source>Also save it as a .pcs</source>
        <translation>Также сохранить её в .pcs</translation>
    </message>
    <message>
        <source>Squall previews, checks and writes rain, snow and fog for Half-Life maps.</source>
        <translation>Squall показывает, проверяет и записывает дождь, снег и туман для карт Half-Life.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Использование:</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>Открыть окно</translation>
    </message>
    <message>
        <source>Run a command; none needs a display</source>
        <translation>Выполнить команду; дисплей командам не нужен</translation>
    </message>
    <message>
        <source>List a command&apos;s options</source>
        <translation>Показать параметры команды</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Вывести версию</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Команды:</translation>
    </message>
    <message>
        <source>Options of the window:</source>
        <translation>Параметры окна:</translation>
    </message>
    <message>
        <source>Without MAP, the built-in demo map is used.</source>
        <translation>Без MAP используется встроенная демо-карта.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 check found an error, 2 bad usage, a refused input or a failed write.</source>
        <translation>Код возврата: 0 — готово, 1 — команда check нашла ошибку, 2 — неверный вызов, недопустимые входные данные или сбой записи.</translation>
    </message>
    <message>
        <source>The point is in leaf {}, which has no PVS.</source>
        <translation>Точка находится в листе {}, у которого нет PVS.</translation>
    </message>
    <message>
        <source>Faces: {}. Leaves: {}. Entities: {}.</source>
        <translation>Граней: {}. Листьев: {}. Энтити: {}.</translation>
    </message>
    <message>
        <source>It has no weather.</source>
        <translation>Погоды на карте нет.</translation>
    </message>
    <message>
        <source>Weather ({}): {}</source>
        <translation>Погода ({}): {}</translation>
    </message>
    <message>
        <source>Missing: {}</source>
        <translation>Не найдено: {}</translation>
    </message>
    <message>
        <source>Describe the map</source>
        <translation>Вывести сведения о карте</translation>
    </message>
    <message>
        <source>Also give this point&apos;s leaf and the size of its PVS</source>
        <translation>Показать также лист этой точки и размер его PVS</translation>
    </message>
    <message>
        <source>The mod&apos;s drip limit, if it is not the profile&apos;s</source>
        <translation>Лимит капель в моде, если он отличается от лимита профиля</translation>
    </message>
    <message>
        <source>The mod&apos;s ring limit, if it is not the profile&apos;s</source>
        <translation>Лимит кругов в моде, если он отличается от лимита профиля</translation>
    </message>
    <message>
        <source>The seed of the random drips (default 1)</source>
        <translation>Начальное значение генератора случайных чисел для капель (по умолчанию 1)</translation>
    </message>
    <message>
        <source>One more folder to search for textures, skies and sprites; repeatable</source>
        <translation>Дополнительная папка для поиска текстур, скайбоксов и спрайтов; можно повторять</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Вывести один объект JSON</translation>
    </message>
    <message>
        <source>Take all eight weather values from this .pcs</source>
        <translation>Взять все восемь значений погоды из этого .pcs</translation>
    </message>
    <message>
        <source>Draw with OpenGL or in software</source>
        <translation>Рисовать через OpenGL или программно</translation>
    </message>
    <message>
        <source>{} is not a folder</source>
        <translation>{} — не папка</translation>
    </message>
    <message>
        <source>it has no weather but its .pcs, which was refused</source>
        <translation>погода есть только в .pcs, а его прочитать не удалось</translation>
    </message>
    <message>
        <source>it has no weather; “squall fit” proposes some, and --set or --pcs gives your own</source>
        <translation>погоды нет; её предложит «squall fit», а свою можно задать через --set или --pcs</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>Записан файл {}.</translation>
    </message>
    <message>
        <source>Write the weather as a .pcs</source>
        <translation>Записать погоду в .pcs</translation>
    </message>
    <message>
        <source>Faces drawn: {}. Drips: {}.</source>
        <translation>Нарисовано граней: {}. Капель: {}.</translation>
    </message>
    <message>
        <source>Draw one frame as the game shows it</source>
        <translation>Нарисовать один кадр так, как его показывает игра</translation>
    </message>
    <message>
        <source>The picture to write</source>
        <translation>Изображение для записи</translation>
    </message>
    <message>
        <source>{:.1f}% of the attempts give a drip, which lives for {:.2f} s.</source>
        <translation>Доля попыток, дающих каплю: {:.1f}%. Капля живёт {:.2f} с.</translation>
    </message>
    <message>
        <source>Live drips: {:.0f}. Live rings: {:.0f}.</source>
        <translation>Капель одновременно: {:.0f}. Кругов одновременно: {:.0f}.</translation>
    </message>
    <message>
        <source>The drip limit was hit, so the weather comes in waves.</source>
        <translation>Достигнут лимит капель, поэтому осадки идут волнами.</translation>
    </message>
    <message>
        <source>Message at {:.2f} s: {}</source>
        <translation>Сообщение через {:.2f} с: {}</translation>
    </message>
    <message>
        <source>Triggering “{}” changes nothing: the game would fire no modifier of that name.</source>
        <translation>Запуск «{}» ничего не меняет: в игре модификатор с таким именем не сработает.</translation>
    </message>
    <message>
        <source>Run the weather and count its drips</source>
        <translation>Смоделировать погоду и подсчитать капли</translation>
    </message>
    <message>
        <source>The player&apos;s origin (default: the player start)</source>
        <translation>Координаты игрока (по умолчанию точка старта)</translation>
    </message>
    <message>
        <source>How long to run (default 10)</source>
        <translation>Длительность в секундах (по умолчанию 10)</translation>
    </message>
    <message>
        <source>“{}” is not a size such as 1280x720, with sides from 1 to {}</source>
        <translation>«{}» — не размер вида 1280x720 со сторонами от 1 до {}</translation>
    </message>
    <message>
        <source>The eye; positive pitch looks down (default: the player start)</source>
        <translation>Камера; положительный PITCH — взгляд вниз (по умолчанию точка старта)</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (default 1280x720)</source>
        <translation>Размер изображения в пикселях (по умолчанию 1280x720)</translation>
    </message>
    <message>
        <source>The horizontal field of view (default 90)</source>
        <translation>Угол обзора по горизонтали (по умолчанию 90)</translation>
    </message>
    <message>
        <source>Draw what the PVS would hide too</source>
        <translation>Рисовать и то, что скрыл бы PVS</translation>
    </message>
    <message>
        <source>{} The software renderer draws instead.</source>
        <translation>{} Используется программный рендерер.</translation>
    </message>
    <message>
        <source>a later version of Squall wrote it</source>
        <translation>файл записан более новой версией Squall</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>не удаётся записать: {}</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>файл доступен только для чтения</translation>
    </message>
    <message>
        <source>a {} file cannot hold this; choose another name</source>
        <translation>в файл {} это записать нельзя; выберите другое имя</translation>
    </message>
    <message>
        <source>The game will ignore this .pcs: the {} profile&apos;s code reads none.</source>
        <translation>Игра проигнорирует этот .pcs: код профиля {} такие файлы не читает.</translation>
    </message>
    <message>
        <source>The game will ignore this .pcs: the map has a {} entity, and entities win.</source>
        <translation>Игра проигнорирует этот .pcs: на карте есть {}, а энтити имеют приоритет.</translation>
    </message>
    <message>
        <source>{}: {} is more than the game&apos;s message holds, and the player gets {}.</source>
        <translation>{}: значение {} не помещается в сообщение сервера, и игрок получит {}.</translation>
    </message>
    <message>
        <source>The entity text of {} is cut short, so some entities may be missing.</source>
        <translation>Текст энтити в {} обрывается, поэтому некоторые энтити могут отсутствовать.</translation>
    </message>
    <message>
        <source>The entities went into {}, which replaces the map&apos;s own.</source>
        <translation>Энтити записаны в файл {}, который заменяет собственные энтити карты.</translation>
    </message>
    <message>
        <source>the name must end in .ent</source>
        <translation>имя должно оканчиваться на .ent</translation>
    </message>
    <message>
        <source>There is no weather to save yet. Add some first.</source>
        <translation>Нет погоды для сохранения. Сначала добавьте её.</translation>
    </message>
    <message>
        <source>A .pcs holds only the settings and the selected modifier, as constant weather.</source>
        <translation>В .pcs попадают только настройки осадков и выбранный модификатор — как постоянная погода.</translation>
    </message>
    <message>
        <source>software</source>
        <translation>программно</translation>
    </message>
    <message>
        <source>OpenGL has stopped working.</source>
        <translation>OpenGL перестал работать.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands work without one: see “squall --help”.</source>
        <translation>Нет дисплея, чтобы открыть окно. Команды работают и без него: см. «squall --help».</translation>
    </message>
    <message>
        <source>This is not a PCX picture of 256 colours.</source>
        <translation>Это не изображение PCX на 256 цветов.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Изображение повреждено.</translation>
    </message>
    <message>
        <source>This is not a .lit file of version 1.</source>
        <translation>Это не файл .lit версии 1.</translation>
    </message>
    <message>
        <source>This light was compiled for another version of the map.</source>
        <translation>Это освещение скомпилировано для другой версии карты.</translation>
    </message>
    <message>
        <source>The picture claims to be {} by {} pixels, but a side must be from 1 to {}.</source>
        <translation>У изображения указан размер {}×{} пикс., а сторона должна быть от 1 до {}.</translation>
    </message>
    <message>
        <source>The texture has no pixels.</source>
        <translation>В текстуре нет пикселей.</translation>
    </message>
    <message>
        <source>This is not a WAD of textures.</source>
        <translation>Это не WAD с текстурами.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Файл обрывается.</translation>
    </message>
    <message>
        <source>This is a {} map. Squall opens Half-Life, Quake and Quake II maps.</source>
        <translation>Это карта {}. Squall открывает карты Half-Life, Quake и Quake II.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>This is a PAK archive, not a map. Name the map inside it, as in pak0.pak/maps/start.bsp.</source>
        <translation>Это PAK-архив, а не карта. Укажите карту внутри него, например pak0.pak/maps/start.bsp.</translation>
    </message>
    <message>
        <source>This is a WAD of textures, not a map.</source>
        <translation>Это WAD с текстурами, а не карта.</translation>
    </message>
    <message>
        <source>This is a map&apos;s source text, not a compiled map. Compile it and open the .bsp file.</source>
        <translation>Это исходник карты, а не скомпилированная карта. Скомпилируйте его и откройте файл .bsp.</translation>
    </message>
    <message>
        <source>This is a BSP of version {}. Squall opens Half-Life, Quake and Quake II maps.</source>
        <translation>Это BSP версии {}. Squall открывает карты Half-Life, Quake и Quake II.</translation>
    </message>
    <message>
        <source>This is not a BSP map.</source>
        <translation>Это не карта BSP.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged: lump {} ends at byte {}, but the file has {} bytes.</source>
        <translation>Файл обрывается или повреждён: лумп {} заканчивается на байте {}, а размер файла в байтах — {}.</translation>
    </message>
    <message>
        <source>The map is damaged: lump {} overlaps the header.</source>
        <translation>Карта повреждена: лумп {} перекрывает заголовок.</translation>
    </message>
    <message>
        <source>The map is damaged: lumps {} and {} overlap.</source>
        <translation>Карта повреждена: лумпы {} и {} перекрываются.</translation>
    </message>
    <message>
        <source>The map is damaged: its entities lie inside another lump.</source>
        <translation>Карта повреждена: её энтити находятся внутри другого лумпа.</translation>
    </message>
    <message>
        <source>The entities take more than the limit of {} MB.</source>
        <translation>Энтити занимают больше допустимых {} МБ.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Файл не найден.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not an ordinary file.</source>
        <translation>Это устройство или канал, а не обычный файл.</translation>
    </message>
    <message>
        <source>The file cannot be opened: {}.</source>
        <translation>Не удаётся открыть файл: {}.</translation>
    </message>
    <message>
        <source>The file is too big: it has {} MB, and the limit is {} MB.</source>
        <translation>Файл слишком большой: {} МБ при лимите {} МБ.</translation>
    </message>
    <message>
        <source>The file could not be read to its end. It may be changing on disk.</source>
        <translation>Не удалось дочитать файл до конца. Возможно, он сейчас изменяется.</translation>
    </message>
    <message>
        <source>There is no such folder to search.</source>
        <translation>Папка поиска не найдена.</translation>
    </message>
    <message>
        <source>The map is damaged: vertex {} is infinite, not a number or out of range.</source>
        <translation>Карта повреждена: у вершины {} бесконечные, нечисловые или слишком большие координаты.</translation>
    </message>
    <message>
        <source>The map is damaged: its faces have an edge count out of range.</source>
        <translation>Карта повреждена: у её граней недопустимое число рёбер.</translation>
    </message>
    <message>
        <source>The map is damaged: face {} has an index out of range.</source>
        <translation>Карта повреждена: у грани {} недопустимый индекс.</translation>
    </message>
    <message>
        <source>The map is damaged: the texture axes of face {} are infinite, not a number or out of range.</source>
        <translation>Карта повреждена: в осях текстуры грани {} бесконечные, нечисловые или слишком большие значения.</translation>
    </message>
    <message>
        <source>The BSPX lump {} does not fit the map, and is passed over.</source>
        <comment>DECOUPLED_LM</comment>
        <translation>Лумп BSPX {} не подходит к карте и пропущен.</translation>
    </message>
    <message>
        <source>The lightmap of face {} would be {:.0f} by {:.0f} luxels, and the limit is {} a side.</source>
        <translation>Размер лайтмапы грани {} в люкселях составил бы {:.0f}×{:.0f}, а лимит стороны — {}.</translation>
    </message>
    <message>
        <source>The map is damaged: the lightmap axes of face {} are infinite, not a number or out of range.</source>
        <translation>Карта повреждена: в осях лайтмапы грани {} бесконечные, нечисловые или слишком большие значения.</translation>
    </message>
    <message>
        <source>The map&apos;s lightmaps would have more than the limit of {} luxels.</source>
        <translation>Число люкселей в лайтмапах карты превысило бы лимит ({}).</translation>
    </message>
    <message>
        <source>The BSPX lump {} does not fit the map, and is passed over.</source>
        <comment>RGBLIGHTING</comment>
        <translation>Лумп BSPX {} не подходит к карте и пропущен.</translation>
    </message>
    <message>
        <source>The map&apos;s pictures take more than the limit of {} MB.</source>
        <translation>Изображения карты занимают больше допустимых {} МБ.</translation>
    </message>
    <message>
        <source>The map has {} textures, and the limit is {}.</source>
        <translation>Текстур на карте: {}, а лимит — {}.</translation>
    </message>
    <message>
        <source>Texture {} lies outside the texture lump. A stand-in is drawn.</source>
        <translation>Текстура {} находится за пределами лумпа текстур. Рисуется заглушка.</translation>
    </message>
    <message>
        <source>Entity {} uses the brush model {}, which the map does not have.</source>
        <translation>Энтити {} использует брашевую модель {}, которой на карте нет.</translation>
    </message>
    <message>
        <source>The map&apos;s brush entities touch more than the limit of {} leaves.</source>
        <translation>Число листьев, которых касаются брашевые энтити карты, превышает лимит ({}).</translation>
    </message>
    <message>
        <source>The map is damaged: a bounding box is infinite or not a number.</source>
        <translation>Карта повреждена: в габаритах бесконечное или нечисловое значение.</translation>
    </message>
    <message>
        <source>The map is damaged: plane {} is infinite, not a number or out of range.</source>
        <translation>Карта повреждена: у плоскости {} бесконечные, нечисловые или слишком большие значения.</translation>
    </message>
    <message>
        <source>The map is damaged: node {} has an index out of range.</source>
        <translation>Карта повреждена: у узла {} недопустимый индекс.</translation>
    </message>
    <message>
        <source>The map is damaged: its tree has a cycle or a shared branch at node {}.</source>
        <translation>Карта повреждена: в её дереве цикл или общая ветвь в узле {}.</translation>
    </message>
    <message>
        <source>The map&apos;s tree is deeper than the limit of {} nodes.</source>
        <translation>Глубина дерева карты превышает лимит ({}).</translation>
    </message>
    <message>
        <source>The map is damaged: its tree has a cycle.</source>
        <translation>Карта повреждена: в её дереве есть цикл.</translation>
    </message>
    <message>
        <source>The map is damaged: it has no world.</source>
        <translation>Карта повреждена: в ней нет мира.</translation>
    </message>
    <message>
        <source>The map is damaged: model {} has an index out of range.</source>
        <translation>Карта повреждена: у модели {} недопустимый индекс.</translation>
    </message>
    <message>
        <source>The map is damaged: its models claim the same faces over and over.</source>
        <translation>Карта повреждена: её модели многократно ссылаются на одни и те же грани.</translation>
    </message>
    <message>
        <source>Some leaves list faces that do not exist. Those entries are passed over.</source>
        <translation>Некоторые листья ссылаются на несуществующие грани. Эти ссылки пропущены.</translation>
    </message>
    <message>
        <source>The map has more than the limit of {} entities.</source>
        <translation>Число энтити на карте превышает лимит ({}).</translation>
    </message>
    <message>
        <source>The entity text is cut short. The last entity is kept as far as it goes.</source>
        <translation>Текст энтити обрывается. Последняя энтити прочитана до места обрыва.</translation>
    </message>
    <message>
        <source>The file holds no entities.</source>
        <translation>В файле нет энтити.</translation>
    </message>
    <message>
        <source>{} The map&apos;s own entities are used.</source>
        <translation>{} Используются собственные энтити карты.</translation>
    </message>
    <message>
        <source>This is not a PAK archive.</source>
        <translation>Это не PAK-архив.</translation>
    </message>
    <message>
        <source>This is not a sprite.</source>
        <translation>Это не спрайт.</translation>
    </message>
    <message>
        <source>This is a sprite of version {}, and Half-Life&apos;s are of version 2.</source>
        <translation>Это спрайт версии {}, а у спрайтов Half-Life версия 2.</translation>
    </message>
    <message>
        <source>The sprite&apos;s orientation or blending is of an unknown kind.</source>
        <translation>У спрайта неизвестный тип ориентации или смешивания.</translation>
    </message>
    <message>
        <source>The sprite has no frames.</source>
        <translation>В спрайте нет кадров.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available.</source>
        <translation>OpenGL 3.3 недоступен.</translation>
    </message>
    <message>
        <source>OpenGL cannot draw a picture of {} by {} pixels here.</source>
        <translation>OpenGL здесь не может нарисовать изображение размером {}×{} пикс.</translation>
    </message>
    <message>
        <source>The OpenGL driver refused the shader {}: {}</source>
        <translation>Драйвер OpenGL не принял шейдер {}: {}</translation>
    </message>
    <message>
        <source>The map has {} but no {}. The server then sends no weather at all, and the map stays dry.</source>
        <translation>На карте есть {}, но нет {}. В этом случае сервер вообще не передаёт погоду, и на карте остаётся сухо.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Добавить {}</translation>
    </message>
    <message>
        <source>The map has {} {} entities. The game uses the first everywhere, with height {} and distance {}, and ignores the rest.</source>
        <translation>На карте несколько {1} (всего {0}). Игра везде использует первую энтити, с высотой {2} и радиусом {3}, а остальные игнорирует.</translation>
    </message>
    <message>
        <source>Keep only the first</source>
        <translation>Оставить только первую энтити</translation>
    </message>
    <message>
        <source>The map has {} but no {}. It is dry on a fresh start, and keeps the weather that the player brings through a level change.</source>
        <translation>На карте есть {}, но нет {}. При запуске напрямую на ней сухо, а при смене уровня сохраняется погода с предыдущей карты.</translation>
    </message>
    <message>
        <source>Add constant weather</source>
        <translation>Добавить постоянную погоду</translation>
    </message>
    <message>
        <source>Make every modifier wait for a trigger</source>
        <translation>Запускать все модификаторы триггерами</translation>
    </message>
    <message>
        <source>Clear the flag</source>
        <translation>Снять флаг</translation>
    </message>
    <message>
        <source>In deathmatch no modifier can be triggered, so the players never get this weather. Only a constant modifier works.</source>
        <translation>В десматче модификаторы нельзя запускать, поэтому игроки никогда не получат эту погоду. Работает только постоянный модификатор.</translation>
    </message>
    <message>
        <source>In deathmatch this rain code takes every modifier as constant: the first one&apos;s weather falls from the start, and triggers change nothing.</source>
        <translation>В десматче этот код осадков считает все модификаторы постоянными: с самого начала действует погода первого, а триггеры ничего не меняют.</translation>
    </message>
    <message>
        <source>Keep one constant modifier</source>
        <translation>Оставить один постоянный модификатор</translation>
    </message>
    <message>
        <source>From dry weather, nothing falls for the first {} s of this {} s fade: the game fades in whole steps, and those towards a rate of {} round down to 0.</source>
        <translation>Если до этого было сухо, в первые {} с перехода длительностью {} с осадков нет: игра меняет частоту капель целыми шагами, а шаги на пути к {} округляются до 0.</translation>
    </message>
    <message>
        <source>The game&apos;s client library, {}, does not contain this rain code, so the player sees no weather. Stock Half-Life has none: the mod must be built with it.</source>
        <translation>В клиентской библиотеке игры, {}, нет этого кода осадков, поэтому игрок погоды не увидит. В оригинальной Half-Life его нет: мод нужно собрать с этим кодом.</translation>
    </message>
    <message>
        <source>The mod has no {}. Half-Life crashes as soon as this weather needs it.</source>
        <translation>В моде нет {}. Half-Life аварийно завершится, как только этот спрайт понадобится для осадков.</translation>
    </message>
    <message>
        <source>Export sprites</source>
        <translation>Экспорт спрайтов</translation>
    </message>
    <message>
        <source>{}.ent replaces the map&apos;s entities in Xash3D and on servers that use such files, and Squall shows and saves that file. Stock Half-Life ignores it, so players there get the weather that is in the .bsp. Delete it if it is a leftover.</source>
        <translation>{}.ent заменяет энтити карты в Xash3D и на серверах, которые используют такие файлы, и Squall показывает и сохраняет именно его. Оригинальная Half-Life его игнорирует, так что там игроки получат погоду из .bsp. Удалите файл, если он остался случайно.</translation>
    </message>
    <message>
        <source>Stock Quake and Quake II have no such rain code: a player sees this weather only in a mod that adds it.</source>
        <translation>В оригинальных Quake и Quake II такого кода осадков нет: игрок увидит эту погоду только в моде, который его добавляет.</translation>
    </message>
    <message>
        <source>The map has no open sky, and at height {} the drips start in solid.</source>
        <translation>На карте нет открытого неба, а на высоте {} капли появляются внутри геометрии.</translation>
    </message>
    <message>
        <source>Height {} is above the sky, which ends at {:.0f}.</source>
        <translation>Высота {} — над небом, которое заканчивается на отметке {:.0f}.</translation>
    </message>
    <message>
        <source>Height {} is below the ground, which starts at {:.0f}.</source>
        <translation>Высота {} — под землёй, которая начинается на отметке {:.0f}.</translation>
    </message>
    <message>
        <source>At height {} and distance {}, nearly all drips start in solid or would fall into world water.</source>
        <translation>При высоте {} и радиусе {} почти все капли появляются внутри геометрии или должны упасть в воду из брашей мира.</translation>
    </message>
    <message>
        <source>Set the height to {} and the distance to {}</source>
        <translation>Задать высоту {} и радиус {}</translation>
    </message>
    <message>
        <source>Nothing falls anywhere that a player can be.</source>
        <translation>Осадков нет ни в одном месте, доступном игроку.</translation>
    </message>
    <message>
        <source>Next to nothing falls: at the best place {:.1f}% of the drips are born.</source>
        <translation>Осадков почти нет: даже в лучшем месте появляется лишь {:.1f}% капель.</translation>
    </message>
    <message>
        <source>Set {} to {}</source>
        <translation>Задать «{}» = {}</translation>
    </message>
    <message>
        <source>Write the weather as entities</source>
        <translation>Записать погоду в виде энтити</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>менее 1%</translation>
    </message>
    <message>
        <source>{:.0f}%</source>
        <translation>{:.0f}%</translation>
    </message>
    <message>
        <source>The highest rate that fits is {}.</source>
        <translation>Наибольшая частота, которая укладывается в лимит, — {}.</translation>
    </message>
    <message>
        <source>This rain code aims its trace at the world&apos;s origin. Move the map nearer to x 0, y 0, or correct the trace in the mod.</source>
        <translation>Этот код осадков направляет трассировку к началу координат. Сдвиньте карту ближе к x 0, y 0 или исправьте трассировку в моде.</translation>
    </message>
    <message>
        <source>The rain code of the {} profile reads no .pcs, so the player gets none of this file&apos;s weather.</source>
        <translation>Код осадков профиля {} не читает .pcs, поэтому погоду из этого файла игрок не получит.</translation>
    </message>
    <message>
        <source>Use its weather as entities</source>
        <translation>Перенести его погоду в энтити</translation>
    </message>
    <message>
        <source>The game reads the file without a word, but not as it was meant.</source>
        <translation>Игра прочитает файл без сообщений об ошибках, но не так, как задумано.</translation>
    </message>
    <message>
        <source>The game misreads the .pcs.</source>
        <translation>Игра читает этот .pcs неправильно.</translation>
    </message>
    <message>
        <source>Rewrite the .pcs</source>
        <translation>Перезаписать .pcs</translation>
    </message>
    <message>
        <source>The map&apos;s name is {} bytes long. The game has room for {} when it looks for the .pcs, so it finds no weather or crashes. Rename the map, or use entities.</source>
        <translation>Длина имени карты в байтах — {}, а при поиске .pcs игра допускает не более {}, поэтому она не найдёт погоду или аварийно завершится. Переименуйте карту или используйте энтити.</translation>
    </message>
    <message>
        <source>The map has {}, so the game ignores the .pcs beside it, even while the entities give no rain. Delete the file, or remove the entities.</source>
        <translation>На карте есть {}, поэтому игра игнорирует файл .pcs рядом с ней, даже когда энтити не дают осадков. Удалите либо файл, либо энтити.</translation>
    </message>
    <message>
        <source>A player at {} sees drips fall through the {} at {}: it is out of sight from there, so the server does not send it and it stops nothing. Make this roof part of the world.</source>
        <translation>Игрок в точке {} видит, как капли пролетают сквозь {} в точке {}: оттуда эта энтити не видна, поэтому сервер её не передаёт, и она ничего не задерживает. Сделайте эту крышу частью мира.</translation>
    </message>
    <message>
        <source>{} is {}, but the player gets {}: the server&apos;s message holds only {} to {}.</source>
        <translation>Значение «{}» равно {}, но игрок получит {}: в сообщение сервера помещаются только числа от {} до {}.</translation>
    </message>
    <message>
        <source>A negative rate can hang the game.</source>
        <translation>При отрицательной частоте капель игра может зависнуть.</translation>
    </message>
    <message numerus="yes">
        <source>The rate is {}. With a negative rate the game keeps all {} drips falling, and hangs wherever none can be born.</source>
        <comment>The rate is {}. With a negative rate the game keeps {} drip falling, and hangs wherever none can be born.</comment>
        <translation>
            <numerusform>Частота капель равна {}. При отрицательной частоте игра поддерживает предельное число капель ({}) и зависает там, где не может появиться ни одна.</numerusform>
            <numerusform>Частота капель равна {}. При отрицательной частоте игра поддерживает предельное число капель ({}) и зависает там, где не может появиться ни одна.</numerusform>
            <numerusform>Частота капель равна {}. При отрицательной частоте игра поддерживает предельное число капель ({}) и зависает там, где не может появиться ни одна.</numerusform>
        </translation>
    </message>
    <message>
        <source>The distance is {}, so every drip falls in one column over the player&apos;s head. A distance that is left out counts as 0.</source>
        <translation>Радиус равен {}, поэтому все капли падают одним столбом над головой игрока. Если радиус не указан, он считается равным 0.</translation>
    </message>
    <message>
        <source>The {} at {} has skin {}, which makes it solid: drips stop on it with no rings. Set its contents to Water (skin -3).</source>
        <translation>У {} в точке {} задан skin {}, поэтому энтити твёрдая: капли останавливаются на ней без кругов. Выберите содержимое Water (skin -3).</translation>
    </message>
    <message>
        <source>The {} at {} has skin {}, so drips fall through it with no rings. Only Water (skin -3) gets them.</source>
        <translation>У {} в точке {} задан skin {}, поэтому капли пролетают насквозь без кругов. Круги появляются только на Water (skin -3).</translation>
    </message>
    <message>
        <source>The {} at {} does not reach the floor, so drips fall through it with no rings. Extend it down to height {:.0f}.</source>
        <translation>Энтити {} в точке {} не доходит до дна, поэтому капли пролетают сквозь неё без кругов. Продлите её вниз до высоты {:.0f}.</translation>
    </message>
    <message>
        <source>The rings of the {} at {} appear at height {:.0f}, off its surface: the game puts them at the top of the entity as it was built. Give it one level top and no origin, and leave it where it is.</source>
        <translation>Круги у {} в точке {} появляются на высоте {:.0f}, а не на поверхности: игра размещает их на верхней границе энтити в её исходном положении. Выровняйте верх энтити по одной высоте, удалите origin и не перемещайте её.</translation>
    </message>
    <message>
        <source>The {} at {} rises or sinks when it is triggered, but its rings stay at height {:.0f}.</source>
        <translation>Энтити {} в точке {} после запуска поднимается или опускается, а её круги остаются на высоте {:.0f}.</translation>
    </message>
    <message>
        <source>Others like it: {}.</source>
        <translation>Других подобных случаев: {}.</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>Осадки</translation>
    </message>
    <message>
        <source>Drips reach a player who stands here.</source>
        <translation>Капли долетают до стоящего здесь игрока.</translation>
    </message>
    <message>
        <source>Sheltered</source>
        <translation>Укрытие</translation>
    </message>
    <message>
        <source>A roof or a wall keeps the drips off.</source>
        <translation>От капель защищает крыша или стена.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Круги</translation>
    </message>
    <message>
        <source>Drips fall into water and make rings.</source>
        <translation>Капли падают в воду и оставляют круги.</translation>
    </message>
    <message>
        <source>Never born</source>
        <translation>Не появляются</translation>
    </message>
    <message>
        <source>Outdoors, but dry: the drips would start in solid, beyond the sky or below the ground.</source>
        <translation>Под открытым небом, но сухо: капли появлялись бы внутри геометрии, за небом или под землёй.</translation>
    </message>
    <message>
        <source>Lost over water</source>
        <translation>Пропадают над водой</translation>
    </message>
    <message>
        <source>The water is part of the world, and the game drops every drip that would fall into it.</source>
        <translation>Вода — часть мира, и игра отбрасывает каждую каплю, которая упала бы в неё.</translation>
    </message>
    <message>
        <source>Falling indoors</source>
        <translation>Идут в помещении</translation>
    </message>
    <message>
        <source>The spawn height is below the ceiling, so drips are born under the roof.</source>
        <translation>Зона появления ниже потолка, поэтому капли возникают под крышей.</translation>
    </message>
    <message>
        <source>Players stay indoors here, and see it only from there.</source>
        <translation>Игроки здесь не выходят наружу и видят осадки только из помещений.</translation>
    </message>
    <message>
        <source>The only sky is behind skylights, so the drips are born under the glass.</source>
        <translation>Небо есть только за стеклянной крышей, поэтому капли появляются под стеклом.</translation>
    </message>
    <message>
        <source>Players are under a roof everywhere, and will not see it.</source>
        <translation>Игроки везде находятся под крышей и осадков не увидят.</translation>
    </message>
    <message>
        <source>This map has no open sky, so there is nowhere for rain to fall from.</source>
        <translation>На этой карте нет открытого неба, так что осадкам неоткуда падать.</translation>
    </message>
    <message>
        <source>This {} runs a particle script of the Trinity renderer: another system, which Squall leaves alone.</source>
        <translation>Эта энтити {} запускает скрипт частиц рендерера Trinity. Это другая система, и Squall её не изменяет.</translation>
    </message>
    <message>
        <source>This {} is read by the {} profile, and not by {}.</source>
        <translation>Эту энтити {} читает профиль {}, а не {}.</translation>
    </message>
    <message>
        <source>The game reads {} of {} as {}. {}</source>
        <translation>Игра читает {} у {} как {}. {}</translation>
    </message>
    <message>
        <source>An entity cannot hold a double quote: it would end the text.</source>
        <translation>В энтити не может быть двойной кавычки: на ней оборвался бы текст.</translation>
    </message>
    <message>
        <source>An entity cannot hold a line break.</source>
        <translation>В энтити не может быть переноса строки.</translation>
    </message>
    <message>
        <source>An entity cannot hold a control code.</source>
        <translation>В энтити не может быть управляющих символов.</translation>
    </message>
    <message>
        <source>The text cannot end with a backslash: Xash3D would miss its closing quote.</source>
        <translation>Текст не может оканчиваться обратной косой чертой: Xash3D не заметит закрывающую кавычку.</translation>
    </message>
    <message>
        <source>The text cannot start with a closing brace: the game would take it for the entity&apos;s end.</source>
        <translation>Текст не может начинаться с закрывающей фигурной скобки: игра примет её за конец энтити.</translation>
    </message>
    <message>
        <source>The text is too long: its length in bytes is {}, and the limit is {}.</source>
        <translation>Текст слишком длинный: его длина в байтах — {}, а лимит — {}.</translation>
    </message>
    <message>
        <source>The key {} is set with the panel&apos;s own controls.</source>
        <translation>Ключ {} задаётся на самой панели.</translation>
    </message>
    <message>
        <source>A key cannot be empty.</source>
        <translation>Ключ не может быть пустым.</translation>
    </message>
    <message>
        <source>Line {}: {}</source>
        <translation>Строка {}: {}</translation>
    </message>
    <message>
        <source>The map has no empty place at height {}, so the {} at {} would make the next compile leak.</source>
        <translation>На высоте {} на карте нет свободного места, поэтому {} в точке {} вызовет утечку (leak) при следующей компиляции.</translation>
    </message>
    <message>
        <source>The weather cannot be written so that it reads back the same. Look for stray quotes in the map&apos;s entities, and for keys that belong to another weather system.</source>
        <translation>Погоду не удаётся записать так, чтобы она читалась обратно без изменений. Проверьте, нет ли в энтити карты лишних кавычек и ключей другой системы погоды.</translation>
    </message>
    <message>
        <source>The entity text was cut short. Its last entity is now closed after its last whole key.</source>
        <translation>Текст энтити обрывался. Теперь последняя энтити закрыта после её последнего целого ключа.</translation>
    </message>
    <message>
        <source>Line {}: this {} is an unrelated class of the same name, which Squall will not replace. Is the profile right for this mod?</source>
        <translation>Строка {}: этот {} — посторонний класс с тем же именем, и Squall не будет его заменять. Подходит ли профиль к этому моду?</translation>
    </message>
    <message>
        <source>Line {}: the class {} lacks a bracket.</source>
        <translation>Строка {}: в классе {} не хватает скобки.</translation>
    </message>
    <message>
        <source>The class that starts here is never closed. The file may be cut short.</source>
        <translation>Класс, который здесь начинается, не закрыт. Возможно, файл обрывается.</translation>
    </message>
    <message>
        <source>This is not a text file, so it cannot be an FGD.</source>
        <translation>Это не текстовый файл, а значит, не FGD.</translation>
    </message>
    <message>
        <source>This is not an FGD: it defines no class and includes no file.</source>
        <translation>Это не FGD: в нём нет ни классов, ни включаемых файлов.</translation>
    </message>
    <message>
        <source>A string is never closed. The file may be cut short.</source>
        <translation>Не закрыта кавычка. Возможно, файл обрывается.</translation>
    </message>
    <message>
        <source>Drips</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>How many drips or flakes the game tries to make each second. Those that would start inside a wall are lost.</source>
        <translation>Частота капель: сколько капель или снежинок игра пытается создать за секунду. Те, что появились бы внутри стены, пропадают.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Half the side of the square around the player in which drips are born. A larger square spreads the same drips thinner.</source>
        <translation>Половина стороны квадрата вокруг игрока, в котором появляются капли. Чем больше квадрат, тем реже осадки при той же частоте.</translation>
    </message>
    <message>
        <source>Wind X</source>
        <translation>Ветер X</translation>
    </message>
    <message>
        <source>The speed of every drip along the map&apos;s x axis.</source>
        <translation>Скорость каждой капли вдоль оси x карты.</translation>
    </message>
    <message>
        <source>Wind Y</source>
        <translation>Ветер Y</translation>
    </message>
    <message>
        <source>The speed of every drip along the map&apos;s y axis.</source>
        <translation>Скорость каждой капли вдоль оси y карты.</translation>
    </message>
    <message>
        <source>Spread X</source>
        <translation>Разброс X</translation>
    </message>
    <message>
        <source>Each drip&apos;s speed along x differs from the wind by up to this much.</source>
        <translation>Скорость каждой капли по x отличается от ветра не больше чем на эту величину.</translation>
    </message>
    <message>
        <source>Spread Y</source>
        <translation>Разброс Y</translation>
    </message>
    <message>
        <source>Each drip&apos;s speed along y differs from the wind by up to this much.</source>
        <translation>Скорость каждой капли по y отличается от ветра не больше чем на эту величину.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Тип осадков</translation>
    </message>
    <message>
        <source>0 is rain, which falls at 900 units a second. 1 is snow, which falls at 200.</source>
        <translation>0 — дождь, он падает со скоростью 900 единиц в секунду. 1 — снег, его скорость 200.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The z at which drips are born: the height of the settings entity. Above the sky there is no rain, and under a roof it rains indoors.</source>
        <translation>Координата z, на которой появляются капли: высота энтити настроек. Если она выше неба, осадков нет, а если под крышей, они идут в помещении.</translation>
    </message>
    <message>
        <source>Fade time</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>How long the weather takes to reach this modifier&apos;s values once it is triggered, in one step a second. 0 changes it at once.</source>
        <translation>Время перехода: за сколько секунд после запуска погода достигнет значений этого модификатора, меняясь раз в секунду. При 0 она меняется сразу.</translation>
    </message>
    <message>
        <source>There is no number.</source>
        <translation>Число не указано.</translation>
    </message>
    <message>
        <source>Line {}: the game reads {} as {}, not {}.</source>
        <translation>Строка {}: игра читает {} как {}, а не как {}.</translation>
    </message>
    <message>
        <source>Line {}: a word of more than {} bytes overruns the game&apos;s buffer and may crash it. Put // before it.</source>
        <translation>Строка {}: слово, длина которого в байтах больше {}, переполняет буфер игры и может вызвать её сбой. Поставьте перед ним //.</translation>
    </message>
    <message>
        <source>This is not a text file, so it cannot be a .pcs.</source>
        <translation>Это не текстовый файл, а значит, не .pcs.</translation>
    </message>
    <message>
        <source>Line {}, {}: {}</source>
        <translation>Строка {}, {}: {}</translation>
    </message>
    <message>
        <source>The file sets none of the weather&apos;s keys, so every value is 0.</source>
        <translation>В файле не задан ни один ключ погоды, поэтому все значения равны 0.</translation>
    </message>
    <message>
        <source>There is no value.</source>
        <translation>Значение не указано.</translation>
    </message>
    <message>
        <source>Drizzle</source>
        <translation>Морось</translation>
    </message>
    <message>
        <source>Shower</source>
        <translation>Ливень</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Буря</translation>
    </message>
    <message>
        <source>Light snow</source>
        <translation>Снегопад</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Метель</translation>
    </message>
    <message>
        <source>Paranoia, which reads no .pcs</source>
        <translation>Paranoia: не читает .pcs</translation>
    </message>
    <message>
        <source>Paranoia 2, which has higher limits and reads no .pcs</source>
        <translation>Paranoia 2: лимиты выше, не читает .pcs</translation>
    </message>
    <message>
        <source>A frame takes {:.2f} ms ({:.2f} ms for weather and visibility), or {:.2f} ms with cold caches.</source>
        <translation>Кадр занимает {:.2f} мс (погода и видимость — {:.2f} мс), с холодными кэшами — {:.2f} мс.</translation>
    </message>
    <message>
        <source>That is {:.2f} times the floor, {:.2f} ms for one lit wall that fills the screen in OpenGL.</source>
        <translation>Это {:.2f} от эталона: одна освещённая стена во весь экран рисуется в OpenGL за {:.2f} мс.</translation>
    </message>
    <message>
        <source>The point is in leaf {}. Leaves or clusters in its PVS: {}.</source>
        <translation>Точка находится в листе {}. Листьев или кластеров в его PVS: {}.</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>это не файл</translation>
    </message>
    <message>
        <source>This rain code&apos;s trace strays from the drip&apos;s path in wind. Use less wind, or a height nearer 0.</source>
        <translation>При ветре трассировка в этом коде осадков расходится с путём капли. Ослабьте ветер или выберите высоту ближе к 0.</translation>
    </message>
    <message>
        <source>Nothing falls over the water at {} ({} of the floor). It is part of the world, and the game drops every drip that would end in it. Make it a func_water, and it gets rain and rings.</source>
        <translation>Над водой в точке {} осадков нет ({} площади пола). Она — часть мира, и игра отбрасывает каждую каплю, которая упала бы в неё. Преобразуйте её в func_water, и появятся осадки и круги.</translation>
    </message>
    <message>
        <source>The weather_* entities belong to a mod&apos;s own weather: another system, which Squall leaves alone.</source>
        <translation>Энтити weather_* относятся к собственной погоде мода. Это другая система, и Squall её не изменяет.</translation>
    </message>
    <message>
        <source>The file is cut short. Its intact textures are used.</source>
        <translation>Файл обрывается. Используются неповреждённые текстуры.</translation>
    </message>
    <message>
        <source>The OpenGL driver has too little memory for this map.</source>
        <translation>Драйверу OpenGL не хватает памяти для этой карты.</translation>
    </message>
    <message>
        <source>The map&apos;s lighting has {} samples, but this OpenGL driver allows only {}.</source>
        <translation>Отсчётов освещения в карте: {}, а этот драйвер OpenGL допускает только {}.</translation>
    </message>
    <message>
        <source>The map has {} but no {}. The modifiers then do nothing, and the player gets only the weather of the .pcs.</source>
        <translation>На карте есть {}, но нет {}, поэтому модификатор не действует, и игрок получает только погоду из .pcs.</translation>
    </message>
    <message>
        <source>This modifier is constant, so the rate is always {} and {} has no effect.</source>
        <translation>Этот модификатор постоянный, поэтому частота капель всегда {}, а {} не действует.</translation>
    </message>
    <message>
        <source>{} has the flag “Not in deathmatch”, so deathmatch players do not get its weather.</source>
        <translation>У {} установлен флаг «Not in deathmatch», поэтому в десматче игроки не получат эту погоду.</translation>
    </message>
    <message>
        <source>Rewrite the numbers</source>
        <translation>Исправить запись чисел</translation>
    </message>
    <message>
        <source>This modifier takes the rate to 0. If {} is triggered in the {:.1f} s before the last drip lands, the weather stays off until it is switched off again or the map reloads. A rate of 1 looks as dry and cannot stick.</source>
        <translation>Этот модификатор снижает частоту капель до 0. Если запустить {} в течение {:.1f} с до падения последней капли, осадков не будет, пока их не выключат ещё раз или не перезагрузят карту. При частоте 1 осадков тоже не видно, но такой сбой невозможен.</translation>
    </message>
    <message>
        <source>The game reads {} “{}” of {} as {}, not {}.</source>
        <translation>Игра читает {0} «{1}» у {2} как {3}, а не как {4}.</translation>
    </message>
    <message>
        <source>The key “{}” with the value “{}” cannot be written. {}</source>
        <translation>Ключ «{}» со значением «{}» записать нельзя. {}</translation>
    </message>
    <message>
        <source>“{}” could mean {} or {}. Write it in one of those ways.</source>
        <translation>«{}» может означать {} или {}. Запишите число одним из этих способов.</translation>
    </message>
    <message>
        <source>“{}” is not of the form KEY=VALUE.</source>
        <translation>«{}» — не запись вида KEY=VALUE.</translation>
    </message>
    <message>
        <source>“{}” is not a weather key. The keys are: {}.</source>
        <translation>«{}» — не ключ погоды. Допустимые ключи: {}.</translation>
    </message>
    <message>
        <source>“{}” is not a number.</source>
        <translation>«{}» — не число.</translation>
    </message>
    <message>
        <source>“{}” is out of range.</source>
        <translation>«{}» — вне допустимого диапазона.</translation>
    </message>
    <message>
        <source>Line {}: “{}” is not a weather key, so the game skips it.</source>
        <translation>Строка {}: «{}» — не ключ погоды, и игра его пропускает.</translation>
    </message>
    <message>
        <source>“{}” could be one number or two. Write one, with no space.</source>
        <translation>«{}» может быть и одним числом, и двумя. Укажите одно, без пробела.</translation>
    </message>
    <message>
        <source>BUzer&apos;s article with its trace corrected, and Spirit 1.9</source>
        <translation>Код из статьи с исправленной трассировкой, а также Spirit 1.9</translation>
    </message>
    <message>
        <source>Spirit of Half-Life 1.5 to 1.8, and probably BUzer&apos;s article as printed</source>
        <translation>Spirit of Half-Life 1.5–1.8 и, вероятно, код из статьи без правок</translation>
    </message>
    <message>
        <source>a name in its path is not in UTF-8; rename it</source>
        <translation>одно из имён в пути не в UTF-8; переименуйте его</translation>
    </message>
    <message>
        <source>--set starts from the defaults, not from the values in {}.</source>
        <translation>--set берёт за основу значения по умолчанию, а не значения из {}.</translation>
    </message>
    <message>
        <source>Nothing fell. These modifiers wait to be fired during the run by --trigger: {}</source>
        <translation>Осадков не было. Эти модификаторы нужно запустить через --trigger до конца моделирования: {}</translation>
    </message>
    <message>
        <source>The game will not read {}. Rename it to {}.</source>
        <translation>Игра не прочитает {}. Переименуйте файл в {}.</translation>
    </message>
    <message>
        <source>this is a game&apos;s FGD; merge into it instead of replacing it</source>
        <translation>это FGD игры; добавьте классы в него (--merge), а не заменяйте его</translation>
    </message>
    <message>
        <source>The .pcs gives a rate of 0, so nothing falls. Its key for the rate is “drips”, and a key that is left out counts as 0.</source>
        <translation>В .pcs частота капель равна 0, поэтому осадков нет. Частоту задаёт ключ «drips», а пропущенный ключ считается равным 0.</translation>
    </message>
    <message>
        <source>Height {} would wet {:.0f}% of the outdoor floor, but it would rain indoors.</source>
        <translation>С высоты {} дождь покрыл бы {:.0f}% пола под открытым небом, но шёл бы и в помещениях.</translation>
    </message>
    <message>
        <source>The floor that stays dry lies above this height or under a lower sky.</source>
        <translation>Сухим остаётся пол, который находится выше этой высоты или под более низким небом.</translation>
    </message>
    <message>
        <source>No modifier has a rate above 0, so nothing falls. The key is “{}”, in just that letter case.</source>
        <translation>Нет ни одного модификатора с частотой капель больше 0, поэтому осадков нет. Ключ называется «{}», именно в таком регистре.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>The Windows code page of text that is not in UTF-8 (default cp1251)</source>
        <translation>Кодовая страница Windows для текста не в UTF-8 (по умолчанию cp1251)</translation>
    </message>
    <message>
        <source>Add weather</source>
        <translation>Добавить погоду</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Подбор</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Add modifier</source>
        <translation>Добавить модификатор</translation>
    </message>
    <message>
        <source>Duplicate modifier</source>
        <translation>Дублировать модификатор</translation>
    </message>
    <message>
        <source>Delete modifier</source>
        <translation>Удалить модификатор</translation>
    </message>
    <message>
        <source>Delete all weather</source>
        <translation>Удалить всю погоду</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Import .pcs</source>
        <translation>Импорт .pcs</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Другие ключи</translation>
    </message>
    <message>
        <source>Rename modifier</source>
        <translation>Переименовать модификатор</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Постоянный</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Командная строка</translation>
    </message>
    <message numerus="yes">
        <source>The map is damaged: its visibility lump cannot hold {} clusters.</source>
        <comment>The map is damaged: its visibility lump cannot hold {} cluster.</comment>
        <translation>
            <numerusform>Карта повреждена: лумп видимости не вмещает {} кластер.</numerusform>
            <numerusform>Карта повреждена: лумп видимости не вмещает {} кластера.</numerusform>
            <numerusform>Карта повреждена: лумп видимости не вмещает {} кластеров.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map is damaged: lump {} has {} bytes, but its records have {} each.</source>
        <comment>The map is damaged: lump {} has {} byte, but its records have {} each.</comment>
        <translation>
            <numerusform>Карта повреждена: лумп {} занимает {} байт, а размер его записи — {}.</numerusform>
            <numerusform>Карта повреждена: лумп {} занимает {} байта, а размер его записи — {}.</numerusform>
            <numerusform>Карта повреждена: лумп {} занимает {} байт, а размер его записи — {}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} faces have light that lies outside the lighting lump, and are drawn black.</source>
        <comment>{} face has light that lies outside the lighting lump, and is drawn black.</comment>
        <translation>
            <numerusform>У {} грани данные освещения находятся за пределами лумпа освещения. Такие грани рисуются чёрными.</numerusform>
            <numerusform>У {} граней данные освещения находятся за пределами лумпа освещения. Такие грани рисуются чёрными.</numerusform>
            <numerusform>У {} граней данные освещения находятся за пределами лумпа освещения. Такие грани рисуются чёрными.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map is damaged: its texture lump cannot hold {} textures.</source>
        <comment>The map is damaged: its texture lump cannot hold {} texture.</comment>
        <translation>
            <numerusform>Карта повреждена: лумп текстур не вмещает {} текстуру.</numerusform>
            <numerusform>Карта повреждена: лумп текстур не вмещает {} текстуры.</numerusform>
            <numerusform>Карта повреждена: лумп текстур не вмещает {} текстур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rate of {} needs {:.0f} live drips at {}, and the game holds {}. The weather there is thinner than asked and comes in waves.</source>
        <comment>A rate of {} needs {:.0f} live drip at {}, and the game holds {}. The weather there is thinner than asked and comes in waves.</comment>
        <translation>
            <numerusform>При частоте {0} в точке {2} нужна {1:.0f} капля, а лимит игры — {3}. Осадки там реже, чем задано, и идут волнами.</numerusform>
            <numerusform>При частоте {0} в точке {2} нужны {1:.0f} капли, а лимит игры — {3}. Осадки там реже, чем задано, и идут волнами.</numerusform>
            <numerusform>При частоте {0} в точке {2} нужно {1:.0f} капель, а лимит игры — {3}. Осадки там реже, чем задано, и идут волнами.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rate of {} needs {:.0f} rings on the water at {}, and the game holds {}. The other drips there fall in without a ring.</source>
        <comment>A rate of {} needs {:.0f} ring on the water at {}, and the game holds {}. The other drips there fall in without a ring.</comment>
        <translation>
            <numerusform>При частоте капель {0} в точке {2} нужен {1:.0f} круг на воде, а лимит игры — {3}. Остальные капли падают там без кругов.</numerusform>
            <numerusform>При частоте капель {0} в точке {2} нужны {1:.0f} круга на воде, а лимит игры — {3}. Остальные капли падают там без кругов.</numerusform>
            <numerusform>При частоте капель {0} в точке {2} нужно {1:.0f} кругов на воде, а лимит игры — {3}. Остальные капли падают там без кругов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Reading it was cut short.</source>
        <translation>Чтение файла прервано.</translation>
    </message>
    <message>
        <source>“{}” is not the id of a finding</source>
        <translation>«{}» — не идентификатор замечания</translation>
    </message>
    <message>
        <source>it cannot be given with --deathmatch</source>
        <translation>его нельзя задавать вместе с --deathmatch</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rules for single player</source>
        <translation>Следовать правилам одиночной игры</translation>
    </message>
    <message>
        <source>Leave out the findings with this id; repeatable</source>
        <translation>Не показывать замечания с этим идентификатором; можно повторять</translation>
    </message>
    <message>
        <source>The share of the drip limit to use at the worst place (default: the preset&apos;s)</source>
        <translation>Какую долю лимита капель занять в худшем месте (по умолчанию — как в пресете)</translation>
    </message>
    <message>
        <source>The game reads it from {}.</source>
        <translation>Игра читает её из {}.</translation>
    </message>
    <message>
        <source>Searched, in this order:</source>
        <translation>Места поиска, по порядку:</translation>
    </message>
    <message>
        <source>The map has no brush entity of the class “{}”.</source>
        <translation>На карте нет брашевых энтити класса «{}».</translation>
    </message>
    <message>
        <source>The map has no texture “{}”.</source>
        <translation>На карте нет текстуры «{}».</translation>
    </message>
    <message>
        <source>The game will ignore this .pcs: it finds {} first.</source>
        <translation>Игра проигнорирует этот .pcs: первым она найдёт {}.</translation>
    </message>
    <message>
        <source>a map inside an archive cannot be changed; save a .pcs or export a .ent file</source>
        <translation>карту внутри архива изменить нельзя; сохраните .pcs или экспортируйте файл .ent</translation>
    </message>
    <message>
        <source>What a class of brush entities is in this mod; repeatable</source>
        <translation>Чем считать класс брашевых энтити в этом моде; можно повторять</translation>
    </message>
    <message>
        <source>A texture that stands for the open sky; repeatable</source>
        <translation>Текстура, которая обозначает открытое небо; можно повторять</translation>
    </message>
    <message>
        <source>“{}” is not a classname with =solid, =passable or =hidden</source>
        <translation>«{}» — не имя класса с =solid, =passable или =hidden</translation>
    </message>
    <message>
        <source>It is in {}, where the game looks first.</source>
        <translation>Файл находится в {}: там игра ищет в первую очередь.</translation>
    </message>
    <message>
        <source>the game would still take weather from this file, which is in an archive or in another game; save weather with a rate of 0 to override it</source>
        <translation>игра всё равно возьмёт погоду из этого файла, а он находится в архиве или в другой игре; чтобы переопределить его, сохраните погоду с частотой 0</translation>
    </message>
    <message>
        <source>This DDS picture is not in DXT1, DXT3, DXT5 or plain pixels.</source>
        <translation>Формат этого изображения DDS не поддерживается: нужен DXT1, DXT3, DXT5 или формат без сжатия.</translation>
    </message>
    <message>
        <source>This is not a TGA, BMP, PNG, JPG, PCX or DDS picture.</source>
        <translation>Это не изображение TGA, BMP, PNG, JPG, PCX или DDS.</translation>
    </message>
    <message>
        <source>This is a zip archive, not a map. Name the map inside it, as in extras.pk3/maps/start.bsp.</source>
        <translation>Это zip-архив, а не карта. Укажите карту внутри него, например extras.pk3/maps/start.bsp.</translation>
    </message>
    <message>
        <source>The archive holds no such file.</source>
        <translation>В архиве нет такого файла.</translation>
    </message>
    <message>
        <source>The archive&apos;s list of files is damaged.</source>
        <translation>Список файлов в архиве повреждён.</translation>
    </message>
    <message>
        <source>This is not a PK3 archive, or it is cut short.</source>
        <translation>Это не PK3-архив, или файл обрывается.</translation>
    </message>
    <message>
        <source>The file cannot be unpacked: it is damaged, encrypted, or packed by another method than Deflate.</source>
        <translation>Не удаётся распаковать файл: он повреждён, зашифрован или сжат не методом Deflate.</translation>
    </message>
    <message>
        <source>Height {} would cover {:.0f}% of the outdoor floor, but it would snow indoors.</source>
        <translation>С высоты {} снег покрыл бы {:.0f}% пола под открытым небом, но шёл бы и в помещениях.</translation>
    </message>
    <message>
        <source>It snows indoors on {} of the floor; see the rain-indoors finding.</source>
        <translation>Снег идёт в помещениях ({} площади пола); см. замечание rain-indoors.</translation>
    </message>
    <message>
        <source>It rains indoors on {} of the floor; see the rain-indoors finding.</source>
        <translation>Дождь идёт в помещениях ({} площади пола); см. замечание rain-indoors.</translation>
    </message>
    <message>
        <source>{:.0f}% of the drips will end in the wrong place; see the wrong-landing finding.</source>
        <translation>{:.0f}% капель исчезнут не там, где должны; см. замечание wrong-landing.</translation>
    </message>
    <message>
        <source>The wind is {:.0f} instead of {:.0f}, so that the drips land where they should.</source>
        <translation>Скорость ветра — {:.0f} вместо {:.0f}, чтобы капли падали туда, куда должны.</translation>
    </message>
    <message>
        <source>Height {} covers {:.0f}% of the outdoor floor.</source>
        <translation>С высоты {} снег покрывает {:.0f}% пола под открытым небом.</translation>
    </message>
    <message>
        <source>Height {} wets {:.0f}% of the outdoor floor.</source>
        <translation>С высоты {} дождь покрывает {:.0f}% пола под открытым небом.</translation>
    </message>
    <message>
        <source>With distance {} and rate {}, the live drips reach {:.0f} of the {} allowed.</source>
        <translation>При радиусе {} и частоте {} число капель доходит до {:.0f} при лимите {}.</translation>
    </message>
    <message>
        <source>The open air of this map lies beyond the heights that the game can send, from -{0} to {0}. Move the map nearer to height 0.</source>
        <translation>Открытое пространство этой карты лежит вне высот, которые игра может передать: от -{0} до {0}. Сдвиньте карту ближе к высоте 0.</translation>
    </message>
    <message>
        <source>Squall does not know some of this mod&apos;s brush classes, and has judged them by their faces.</source>
        <translation>Некоторые брашевые классы этого мода неизвестны Squall, поэтому их свойства определены по граням.</translation>
    </message>
    <message>
        <source>Solid, so they stop drips: {}.</source>
        <translation>Твёрдые, останавливают капли: {}.</translation>
    </message>
    <message>
        <source>Passable: {}.</source>
        <translation>Проходимые: {}.</translation>
    </message>
    <message>
        <source>Hidden, so drips fall through: {}.</source>
        <translation>Скрытые, капли пролетают насквозь: {}.</translation>
    </message>
    <message>
        <source>Set the classes…</source>
        <translation>Задать классы…</translation>
    </message>
    <message>
        <source>Squall takes this for a deathmatch map by its spawn points.</source>
        <translation>Судя по точкам появления игроков, эта карта предназначена для десматча.</translation>
    </message>
    <message>
        <source>The mod has no {}, so the game draws nothing in its place.</source>
        <translation>В моде нет {}, поэтому игра ничего не нарисует на его месте.</translation>
    </message>
    <message>
        <source>It is in {}, which the game searches only if the player switches that on.</source>
        <translation>Он есть в {}, но там игра ищет, только если игрок это включит.</translation>
    </message>
    <message>
        <source>Nothing falls: the mode is {}, and this rain code knows only 0 for rain and 1 for snow.</source>
        <translation>Осадков нет: тип осадков равен {}, а этот код осадков поддерживает только 0 (дождь) и 1 (снег).</translation>
    </message>
    <message>
        <source>It snows indoors on {} of the floor, such as at {}.</source>
        <translation>Снег идёт в помещениях ({} площади пола), например в точке {}.</translation>
    </message>
    <message>
        <source>It rains indoors on {} of the floor, such as at {}.</source>
        <translation>Дождь идёт в помещениях ({} площади пола), например в точке {}.</translation>
    </message>
    <message>
        <source>Height {} is under the ceiling there, which is at {:.0f}.</source>
        <translation>Высота {} там ниже потолка, который находится на отметке {:.0f}.</translation>
    </message>
    <message>
        <source>No height reaches the outdoors and spares every room: raise the sky above the ceilings.</source>
        <translation>Нет такой высоты, чтобы осадки шли снаружи и не попадали ни в одно помещение: поднимите небо выше потолков.</translation>
    </message>
    <message>
        <source>Height {} spares every room, but reaches {:.0f}% of the outdoor floor instead of {:.0f}%.</source>
        <translation>С высоты {} осадки не попадают в помещения, но покрывают {:.0f}% пола под открытым небом вместо {:.0f}%.</translation>
    </message>
    <message>
        <source>Lower the wind to {}, {}</source>
        <translation>Ослабить ветер до {}, {}</translation>
    </message>
    <message>
        <source>{:.0f}% of the drips end in the wrong place where players see it: they vanish in mid-air or fall through roofs and walls, most of all around {}.</source>
        <translation>{:.0f}% капель исчезают не там, где должны, и игроки это видят: капли пропадают в воздухе или пролетают сквозь крыши и стены, чаще всего около точки {}.</translation>
    </message>
    <message>
        <source>This {} belongs to the weather of {}: another system, which Squall leaves alone.</source>
        <translation>Эта энтити {} относится к погоде из {}. Это другая система, и Squall её не изменяет.</translation>
    </message>
    <message>
        <source>Diffusion, with smaller drips and snow that rests</source>
        <translation>Diffusion: капли мельче, снег остаётся лежать</translation>
    </message>
    <message>
        <source>XashXT, with env_rain and env_rainmodify</source>
        <translation>XashXT: энтити env_rain и env_rainmodify</translation>
    </message>
    <message>
        <source>PrimeXT, with env_rain and env_rainmodify</source>
        <translation>PrimeXT: энтити env_rain и env_rainmodify</translation>
    </message>
    <message>
        <source>No weather falls</source>
        <translation>Осадков нет</translation>
    </message>
    <message>
        <source>A value is out of the game’s range</source>
        <translation>Значение вне диапазона игры</translation>
    </message>
    <message>
        <source>The rate is negative</source>
        <translation>Отрицательная частота</translation>
    </message>
    <message>
        <source>The settings entity is missing</source>
        <translation>Нет энтити настроек</translation>
    </message>
    <message>
        <source>The game misreads a value</source>
        <translation>Игра неверно читает значение</translation>
    </message>
    <message>
        <source>The map’s name is too long</source>
        <translation>Слишком длинное имя карты</translation>
    </message>
    <message>
        <source>Too many drips</source>
        <translation>Слишком много капель</translation>
    </message>
    <message>
        <source>Too many rings</source>
        <translation>Слишком много кругов</translation>
    </message>
    <message>
        <source>Weather falls indoors</source>
        <translation>Осадки идут в помещении</translation>
    </message>
    <message>
        <source>Nothing falls on world water</source>
        <translation>Нет осадков над водой из брашей мира</translation>
    </message>
    <message>
        <source>Rings go wrong on this water</source>
        <translation>Ошибки с кругами на воде</translation>
    </message>
    <message>
        <source>Drips land in the wrong place</source>
        <translation>Капли исчезают не там, где должны</translation>
    </message>
    <message>
        <source>A roof leaks</source>
        <translation>Крыша пропускает капли</translation>
    </message>
    <message>
        <source>The .pcs is ignored</source>
        <translation>Файл .pcs игнорируется</translation>
    </message>
    <message>
        <source>A constant modifier overrides the rest</source>
        <translation>Постоянный модификатор отключает остальные</translation>
    </message>
    <message>
        <source>More than one settings entity</source>
        <translation>Несколько энтити настроек</translation>
    </message>
    <message>
        <source>The weather may not come back</source>
        <translation>Осадки могут не возобновиться</translation>
    </message>
    <message>
        <source>The fade starts late</source>
        <translation>Переход начинается с задержкой</translation>
    </message>
    <message>
        <source>The distance is zero</source>
        <translation>Радиус равен нулю</translation>
    </message>
    <message>
        <source>The rate is zero</source>
        <translation>Частота равна нулю</translation>
    </message>
    <message>
        <source>A sprite is missing</source>
        <translation>Не найден спрайт</translation>
    </message>
    <message>
        <source>The mod has no rain code</source>
        <translation>В моде нет кода осадков</translation>
    </message>
    <message>
        <source>An .ent file replaces the entities</source>
        <translation>Файл .ent заменяет энтити карты</translation>
    </message>
    <message>
        <source>Deathmatch changes the weather</source>
        <translation>В десматче погода отличается</translation>
    </message>
    <message>
        <source>The weather comes from the last map</source>
        <translation>Погода переносится с предыдущей карты</translation>
    </message>
    <message>
        <source>Some classes are guessed</source>
        <translation>Некоторые классы определены предположительно</translation>
    </message>
    <message>
        <source>The map has other weather</source>
        <translation>На карте есть другая система погоды</translation>
    </message>
    <message>
        <source>This is not a Half-Life map</source>
        <translation>Карта не для Half-Life</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>ед/с</translation>
    </message>
    <message>
        <source>u</source>
        <translation>ед.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/с</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Draw no studio or alias models</source>
        <translation>Не рисовать модели</translation>
    </message>
    <message>
        <source>Run the map&apos;s triggers, doors and lights from its start</source>
        <translation>Проиграть триггеры, двери и свет карты с её начала</translation>
    </message>
    <message>
        <source>Fire the modifier NAME, or with --play any name, at T seconds; repeatable</source>
        <translation>Запустить модификатор NAME, а с --play любое имя, на секунде T; можно повторять</translation>
    </message>
    <message>
        <source>it needs --play</source>
        <translation>нужен также --play</translation>
    </message>
    <message>
        <source>How long the map has run (default: until the weather is steady, or 10 with --play)</source>
        <translation>Сколько идёт карта (по умолчанию: пока погода не установится, а с --play 10)</translation>
    </message>
    <message>
        <source>At {:.2f} s: {}</source>
        <translation>На {:.2f} с: {}</translation>
    </message>
    <message>
        <source>{} “{}”</source>
        <translation>{} «{}»</translation>
    </message>
    <message>
        <source>the modifier “{}”</source>
        <translation>модификатор «{}»</translation>
    </message>
    <message>
        <source>{} fires {}.</source>
        <translation>{} запускает {}.</translation>
    </message>
    <message>
        <source>Fired: {}.</source>
        <translation>Запуск: {}.</translation>
    </message>
    <message>
        <source>The player touches {}.</source>
        <translation>Игрок задевает {}.</translation>
    </message>
    <message>
        <source>The player uses {}.</source>
        <translation>Игрок использует {}.</translation>
    </message>
    <message>
        <source>{} removes {}.</source>
        <translation>{} удаляет {}.</translation>
    </message>
    <message>
        <source>Removed: {}.</source>
        <translation>Удаление: {}.</translation>
    </message>
    <message>
        <source>{} is locked by its master “{}”.</source>
        <translation>{} не срабатывает: мастер «{}» закрыт.</translation>
    </message>
    <message>
        <source>Squall does not play {}.</source>
        <translation>Squall не проигрывает {}.</translation>
    </message>
    <message>
        <source>{} fires “{}”, but nothing has that name.</source>
        <translation>{} запускает «{}», но такого имени ни у кого нет.</translation>
    </message>
    <message>
        <source>Nothing has the name “{}”.</source>
        <translation>Имени «{}» ни у кого нет.</translation>
    </message>
    <message>
        <source>The game would now change to the map “{}”.</source>
        <translation>Сейчас игра перешла бы на карту «{}».</translation>
    </message>
    <message>
        <source>{} is fired again and again with no delay, so Squall has broken the loop.</source>
        <translation>{} запускается снова и снова без задержки, поэтому Squall разорвал цикл.</translation>
    </message>
    <message>
        <source>Too many firings are due at once, so Squall has dropped some.</source>
        <translation>Слишком много запусков сразу, поэтому Squall пропустил часть из них.</translation>
    </message>
    <message>
        <source>The model is damaged: a group of frames or skins is empty.</source>
        <translation>Модель повреждена: группа кадров или скинов пуста.</translation>
    </message>
    <message>
        <source>The model has no skins.</source>
        <translation>У модели нет скинов.</translation>
    </message>
    <message>
        <source>The model has no frames or no triangles.</source>
        <translation>У модели нет кадров или треугольников.</translation>
    </message>
    <message>
        <source>This model is of version {}, and Squall reads version {} of its format.</source>
        <translation>У этой модели версия {}, а Squall читает версию {} этого формата.</translation>
    </message>
    <message>
        <source>This is not a model of Half-Life, Quake or Quake II.</source>
        <translation>Это не модель Half-Life, Quake или Quake II.</translation>
    </message>
    <message>
        <source>The model has more than the limit of {} bones.</source>
        <translation>Число костей в модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model has more than the limit of {} sequences, skins or meshes.</source>
        <translation>Число анимаций, скинов или мешей в модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model has more than the limit of {} vertices.</source>
        <translation>Число вершин в модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model has more than the limit of {} triangles.</source>
        <translation>Число треугольников в модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model has more than the limit of {} frames.</source>
        <translation>Число кадров в модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model&apos;s animations have more than the limit of {} keys.</source>
        <translation>Число ключей в анимациях модели превышает предел: {}.</translation>
    </message>
    <message>
        <source>The model is damaged: it uses a bone or a vertex that it lacks.</source>
        <translation>Модель повреждена: она ссылается на кость или вершину, которой в ней нет.</translation>
    </message>
    <message>
        <source>The model is damaged: a coordinate is not a number, or is past the limit of {}.</source>
        <translation>Модель повреждена: координата не является числом или превышает предел {}.</translation>
    </message>
    <message>
        <source>This file does not hold a model&apos;s sequences.</source>
        <translation>В этом файле нет анимаций модели.</translation>
    </message>
    <message>
        <source>The model has no bones. It may hold another model&apos;s textures.</source>
        <translation>У модели нет костей. Возможно, в ней лежат текстуры другой модели.</translation>
    </message>
    <message>
        <source>The map&apos;s models take more than the limit of {} MB.</source>
        <translation>Модели карты занимают больше предела в {} МБ.</translation>
    </message>
    <message>
        <source>The map&apos;s model entities touch more than the limit of {} leaves.</source>
        <translation>Число листьев, которых касаются энтити с моделями, превышает предел: {}.</translation>
    </message>
    <message>
        <source>The map&apos;s entities show more than the limit of {} vertices and triangles. The rest get placeholders.</source>
        <translation>Число вершин и треугольников у энтити карты превышает предел: {}. Остальные получают заглушки.</translation>
    </message>
    <message>
        <source>The map has more than the limit of {} entities with models. The rest show none.</source>
        <translation>Число энтити с моделями превышает предел: {}. Остальные показаны без моделей.</translation>
    </message>
    <message>
        <source>it has no weather entities</source>
        <translation>в нём нет погодных энтити</translation>
    </message>
    <message>
        <source>the name must end in .map, .ent or .bsp</source>
        <translation>имя должно оканчиваться на .map, .ent или .bsp</translation>
    </message>
    <message>
        <source>it cannot be given with --remove</source>
        <translation>его нельзя задать вместе с --remove</translation>
    </message>
    <message>
        <source>The map, entity file or source to write; it may be MAP itself</source>
        <translation>Карта, файл энтити или исходник для записи; можно указать саму MAP</translation>
    </message>
    <message>
        <source>Take the weather and its wiring from this .map, .ent or .bsp</source>
        <translation>Взять погоду и её связи из этого .map, .ent или .bsp</translation>
    </message>
    <message>
        <source>this folder has no .bsp files, nor a folder “maps” with some</source>
        <translation>в этой папке нет файлов .bsp, и нет папки «maps» с ними</translation>
    </message>
    <message>
        <source>Only what the player brings</source>
        <translation>Только то, что принесёт игрок</translation>
    </message>
    <message>
        <source>No weather</source>
        <translation>Без погоды</translation>
    </message>
    <message>
        <source>{}, {}/s</source>
        <translation>{}, {}/с</translation>
    </message>
    <message numerus="yes">
        <source>{}, {} triggered modifiers</source>
        <comment>{}, {} triggered modifier</comment>
        <translation>
            <numerusform>{}, {} запускаемый модификатор</numerusform>
            <numerusform>{}, {} запускаемых модификатора</numerusform>
            <numerusform>{}, {} запускаемых модификаторов</numerusform>
        </translation>
    </message>
    <message>
        <source>Its weather is triggered, and a preset would override that. Open the map instead.</source>
        <translation>Её погода запускается триггерами, и пресет перекрыл бы это. Откройте саму карту.</translation>
    </message>
    <message>
        <source>{} has other weather than the compiled map.</source>
        <translation>В {} другая погода, чем в скомпилированной карте.</translation>
    </message>
    <message>
        <source>Its files have changed since the preview, and are left as they are.</source>
        <translation>Её файлы изменились после предпросмотра и оставлены как есть.</translation>
    </message>
    <message>
        <source>{} includes other files, which Squall neither reads nor changes.</source>
        <translation>{} включает другие файлы; Squall их не читает и не меняет.</translation>
    </message>
    <message>
        <source>it changed on disk while Squall was at work on it, and is left as it is</source>
        <translation>он изменился на диске, пока Squall работал с ним, и оставлен как есть</translation>
    </message>
    <message>
        <source>this is a map&apos;s own source; choose another name</source>
        <translation>это исходник самой карты; выберите другое имя</translation>
    </message>
    <message>
        <source>the file is cut short: what opens here is never closed</source>
        <translation>файл оборван: то, что здесь открыто, нигде не закрыто</translation>
    </message>
    <message>
        <source>Xash keeps a loaded map: type “disconnect” before you load this one again.</source>
        <translation>Xash хранит загруженную карту: введите «disconnect», прежде чем загрузить её снова.</translation>
    </message>
    <message>
        <source>Delete the story</source>
        <translation>Удалить сценарий</translation>
    </message>
    <message>
        <source>the name must end in .map</source>
        <translation>имя должно оканчиваться на .map</translation>
    </message>
    <message>
        <source>To put the weather back after each compile, add this as the last of the compile steps: {}</source>
        <translation>Чтобы погода возвращалась после каждой компиляции, добавьте последним её шагом: {}</translation>
    </message>
    <message>
        <source>J.A.C.K. and Hammer overwrite that file at each export. For them use “Export weather .map…” instead.</source>
        <translation>J.A.C.K. и Hammer перезаписывают этот файл при каждом экспорте. Для них есть «Экспорт погоды в .map…».</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>Добавить клип</translation>
    </message>
    <message>
        <source>Move clip</source>
        <translation>Передвинуть клип</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Duplicate clip</source>
        <translation>Дублировать клип</translation>
    </message>
    <message>
        <source>Delete clip</source>
        <translation>Удалить клип</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>Что запускает</translation>
    </message>
    <message>
        <source>{}/s, height {}, distance {}</source>
        <translation>{}/с, высота {}, радиус {}</translation>
    </message>
    <message>
        <source>this is not a map&apos;s source: “{}” stands where an entity should start</source>
        <translation>это не исходник карты: «{}» стоит там, где должна начаться энтити</translation>
    </message>
    <message>
        <source>this is not a map&apos;s source: it has no entities</source>
        <translation>это не исходник карты: в нём нет энтити</translation>
    </message>
    <message>
        <source>“{}” stands where a key or a value in quotes should</source>
        <translation>«{}» стоит там, где нужен ключ или значение в кавычках</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>кавычка не закрыта</translation>
    </message>
    <message>
        <source>the file has more than {} entities</source>
        <translation>в файле больше {} энтити</translation>
    </message>
    <message>
        <source>“{}” stands where a brush&apos;s face should; is a closing brace missing?</source>
        <translation>«{}» стоит там, где нужна грань браша; не пропущена ли закрывающая скобка?</translation>
    </message>
    <message>
        <source>the brush that opens here is never closed</source>
        <translation>браш, открытый здесь, нигде не закрыт</translation>
    </message>
    <message>
        <source>No entity in the map targets this name, so the player never gets this weather. Let the map&apos;s start or a trigger fire it.</source>
        <translation>Ни одна энтити карты не вызывает это имя, поэтому игрок не увидит этой погоды. Пусть её запустит начало карты или триггер.</translation>
    </message>
    <message>
        <source>Fired by…</source>
        <translation>Что запускает…</translation>
    </message>
    <message>
        <source>There is more than one {}, and nothing tells them apart. Give the right one a name of its own, and compile the map again.</source>
        <translation>Найдено больше одного: {}, и различить их нечем. Дайте нужному своё имя и скомпилируйте карту заново.</translation>
    </message>
    <message>
        <source>There is no {}: it has been moved, resized, renamed or deleted. Compile the map again, and choose the story&apos;s trigger anew.</source>
        <translation>Не найдено: {}. Его сдвинули, переименовали, удалили или изменили его размер. Скомпилируйте карту и выберите триггер сценария заново.</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{} в точке {}</translation>
    </message>
    <message>
        <source>Set “{}” of {} to “{}”.</source>
        <translation>Задайте ключу «{}» у {} значение «{}».</translation>
    </message>
    <message>
        <source>Rename the key “{}” of {} to “{}”.</source>
        <translation>Переименуйте ключ «{}» у {} в «{}».</translation>
    </message>
    <message>
        <source>The key “{}” of {} has changed since the story was made. Compile the map again.</source>
        <translation>Ключ «{}» у {} изменился после создания сценария. Скомпилируйте карту заново.</translation>
    </message>
    <message>
        <source>{} shares the multisource “{}”, which would no longer be reset when the button comes back. Let another entity fire the weather.</source>
        <translation>{} использует общий multisource «{}», который перестал бы сбрасываться при возврате кнопки. Пусть погоду запускает другая энтити.</translation>
    </message>
    <message>
        <source>A story can have at most {} clips.</source>
        <translation>Клипов в сценарии может быть не больше {}.</translation>
    </message>
    <message>
        <source>A firing of “{}” is left out.</source>
        <translation>Один запуск «{}» пропущен.</translation>
    </message>
    <message>
        <source>The game itself fires this name.</source>
        <translation>Это имя вызывает сама игра.</translation>
    </message>
    <message>
        <source>Squall does not know when a {} fires its key “{}”.</source>
        <translation>Squall не знает, когда {} вызывает свой ключ «{}».</translation>
    </message>
    <message>
        <source>The delay of its {} also decides when “{}” is removed.</source>
        <translation>Задержка его {} решает и то, когда удаляется «{}».</translation>
    </message>
    <message>
        <source>{} “{}” is fired in more than one way, so a change here would change them all.</source>
        <translation>{} «{}» запускается несколькими путями, и правка здесь изменила бы их все.</translation>
    </message>
    <message>
        <source>Nothing fires this modifier yet. Choose what should with “Fired by…”.</source>
        <translation>Этот модификатор пока ничто не запускает. Выберите источник кнопкой «Что запускает…».</translation>
    </message>
    <message>
        <source>Keep no backup of a .bsp or .ent, as after a compile</source>
        <translation>Не делать резервную копию .bsp или .ent, например после компиляции</translation>
    </message>
    <message>
        <source>It comes {} s after the start, and replaces whatever weather there is. A player who runs may have set off {} by then.</source>
        <translation>Он запускается через {} с после старта и заменяет любую погоду. Бегущий игрок к тому времени мог уже задеть {}.</translation>
    </message>
    <message>
        <source>A quick player loses the trigger&apos;s weather</source>
        <translation>Быстрый игрок теряет погоду триггера</translation>
    </message>
    <message>
        <source>{} had other weather than the compiled map, and this replaces it.</source>
        <translation>В {} была не та погода, что в скомпилированной карте; эта её заменяет.</translation>
    </message>
    <message>
        <source>{} reads no .pcs; name a .map, which “squall embed --from” takes</source>
        <translation>{} не читает .pcs; укажите .map, который примет «squall embed --from»</translation>
    </message>
    <message>
        <source>This looks like a map for {}, which ignores BUzer&apos;s weather and any .pcs. For that game&apos;s own, add --profile {}.</source>
        <translation>Похоже, это карта для {}: эта игра не читает ни погоду BUzer, ни .pcs. Для её собственной погоды добавьте --profile {}.</translation>
    </message>
    <message>
        <source>Draw no rain, snow or fog</source>
        <translation>Не рисовать дождь, снег и туман</translation>
    </message>
    <message>
        <source>The weather of {}: {:.1f}% of the attempts give a particle.</source>
        <translation>Погода {}: частицу дают {:.1f}% попыток.</translation>
    </message>
    <message>
        <source>Alive: {:.0f} drops, {:.0f} flakes, {:.0f} splashes, {:.0f} ripples, {:.0f} puffs of mist.</source>
        <translation>Сейчас в воздухе: капель — {:.0f}, снежинок — {:.0f}, брызг — {:.0f}, кругов — {:.0f}, клубов дымки — {:.0f}.</translation>
    </message>
    <message>
        <source>Squall&apos;s own limit was hit, so the game would have more.</source>
        <translation>Достигнут предел самого Squall, так что в игре их будет больше.</translation>
    </message>
    <message>
        <source>These numbers follow a re-creation of the client, and the real game may differ.</source>
        <translation>Эти числа получены по воссозданному клиенту, и настоящая игра может отличаться.</translation>
    </message>
    <message>
        <source>In the fog the player sees {:.0f} units far.</source>
        <translation>В тумане игрок видит на {:.0f} ед.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>{}, and fog</source>
        <translation>{} и туман</translation>
    </message>
    <message>
        <source>Another mod&apos;s weather</source>
        <translation>Погода другого мода</translation>
    </message>
    <message>
        <source>Your own presets are for BUzer&apos;s weather, which {} does not have.</source>
        <translation>Ваши пресеты — для погоды BUzer, а в {} её нет.</translation>
    </message>
    <message>
        <source>The fog of {} replaces the map&apos;s own.</source>
        <translation>Туман из {} заменяет собственный туман карты.</translation>
    </message>
    <message>
        <source>The weather of {} has no such key.</source>
        <translation>У погоды {} нет такого ключа.</translation>
    </message>
    <message>
        <source>{} reads no .pcs. Its weather is in entities, which “squall embed” writes.</source>
        <translation>{} не читает .pcs. Погода там хранится в энтити, а их записывает «squall embed».</translation>
    </message>
    <message>
        <source>The mod&apos;s weather code: {}</source>
        <translation>Код погоды в моде: {}</translation>
    </message>
    <message>
        <source>Change one value; repeatable: {}, or a key of the fog or of the mod&apos;s own weather</source>
        <translation>Изменить одно значение; можно повторять: {} либо ключ тумана или собственной погоды мода</translation>
    </message>
    <message>
        <source>Add fog</source>
        <translation>Добавить туман</translation>
    </message>
    <message>
        <source>Delete fog</source>
        <translation>Удалить туман</translation>
    </message>
    <message>
        <source>Delete weather</source>
        <translation>Удалить погоду</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Kind of fog</source>
        <translation>Вид тумана</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>The game takes {} “{}” as {}.</source>
        <translation>Игра понимает {} «{}» как {}.</translation>
    </message>
    <message>
        <source>In {} this is on for the whole map, and firing it does nothing.</source>
        <translation>В {} это действует на всей карте постоянно, и запуск ничего не меняет.</translation>
    </message>
    <message>
        <source>It starts off and nothing in the map fires it, so the player never sees it.</source>
        <translation>В начале это выключено, и ничто на карте его не запускает, так что игрок его не увидит.</translation>
    </message>
    <message>
        <source>Start it on</source>
        <translation>Включить с начала</translation>
    </message>
    <message>
        <source>{} uses only a map&apos;s first env_fog, and ignores this one.</source>
        <translation>{} берёт только первый env_fog карты, а этот пропускает.</translation>
    </message>
    <message>
        <source>{} has one weather for the whole map, and rain wins over snow. This entity changes nothing.</source>
        <translation>В {} одна погода на всю карту, и дождь важнее снега. Эта энтити ничего не меняет.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The mod that is chosen has no code for this, but Save would write it.</source>
        <translation>В выбранном моде нет кода для этого, но при сохранении оно будет записано.</translation>
    </message>
    <message>
        <source>{} has no code for {} and {}, so the player sees none of their weather.</source>
        <translation>В {} нет кода для {} и {}, так что этой погоды игрок не увидит.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Удалить их</translation>
    </message>
    <message>
        <source>This {} has no settings, so Squall takes it for Counter-Strike&apos;s. If it is Featureful&apos;s or XashXT&apos;s, choose that mod.</source>
        <translation>У этого {} нет настроек, поэтому Squall считает, что он из Counter-Strike. Если он из Featureful или XashXT, выберите этот мод.</translation>
    </message>
    <message>
        <source>The map has {} entities of fog, rain and snow. Squall shows and checks the first {}, and keeps the rest as they are.</source>
        <translation>Энтити тумана, дождя и снега на карте: {}. Squall показывает и проверяет первые {}, а остальные оставляет как есть.</translation>
    </message>
    <message>
        <source>Nothing fires this weather</source>
        <translation>Эту погоду ничто не запускает</translation>
    </message>
    <message>
        <source>The game draws no fog</source>
        <translation>Игра не нарисует туман</translation>
    </message>
    <message>
        <source>More than one fog</source>
        <translation>Туманов больше одного</translation>
    </message>
    <message>
        <source>The fog is not as it was set</source>
        <translation>Туман выйдет не таким, как задан</translation>
    </message>
    <message>
        <source>The game changes a value</source>
        <translation>Игра меняет значение</translation>
    </message>
    <message>
        <source>The game ignores this</source>
        <translation>Игра это пропускает</translation>
    </message>
    <message>
        <source>Too much weather</source>
        <translation>Слишком много осадков</translation>
    </message>
    <message>
        <source>{} draws no fog without an enddist, even where only the density counts.</source>
        <translation>Без enddist {} не рисует туман, даже когда важна одна плотность.</translation>
    </message>
    <message>
        <source>The fog ends at {}, which is not beyond its start at {}, so the game draws none.</source>
        <translation>Туман кончается на {}, то есть не дальше своего начала ({}), и игра его не нарисует.</translation>
    </message>
    <message>
        <source>{} takes a density above 0 and up to {}. With {} it draws no fog.</source>
        <translation>{} принимает плотность больше 0 и не выше {}. При {} тумана не будет.</translation>
    </message>
    <message>
        <source>This fog starts on, and so does a later one, which replaces it.</source>
        <translation>Этот туман включён с начала, как и следующий, который его заменит.</translation>
    </message>
    <message>
        <source>These are the keys of {}, but the map also has a mod&apos;s own env_fog with other keys. That mod will not read these.</source>
        <translation>Это ключи {}, но на карте есть и собственный env_fog мода с другими ключами. Тот мод эти ключи не прочтёт.</translation>
    </message>
    <message>
        <source>With no fogtype and no density, {} ignores the start and the end, and draws exp2 fog of density 0.001.</source>
        <translation>Без fogtype и плотности {} не учитывает начало и конец и рисует туман exp2 с плотностью 0.001.</translation>
    </message>
    <message>
        <source>Make it linear</source>
        <translation>Сделать линейным</translation>
    </message>
    <message>
        <source>By its source, Spirit 1.8 never shows a map&apos;s first fog if that has no fade in.</source>
        <translation>Судя по исходникам, Spirit 1.8 не показывает первый туман карты, если у того нет времени появления.</translation>
    </message>
    <message>
        <source>By its source, PrimeXT ignores the fog&apos;s colour, and draws a grey that grows lighter with the density.</source>
        <translation>Судя по исходникам, PrimeXT не учитывает цвет тумана и рисует серый, который светлеет с ростом плотности.</translation>
    </message>
    <message>
        <source>Only world brushes stop this weather, so it falls through brush entities such as this {}, onto {} of the floor. Make the roof part of the world.</source>
        <translation>Эти осадки останавливают только браши мира, поэтому они проходят сквозь брашевые энтити, такие как этот {}, и падают на {} пола. Сделайте крышу частью мира.</translation>
    </message>
    <message>
        <source>Nothing falls: the game makes particles only where there is sky straight above them, and here there is none.</source>
        <translation>Ничего не падает: игра создаёт частицы только там, где прямо над ними небо, а здесь его нет.</translation>
    </message>
    <message>
        <source>Allow it indoors</source>
        <translation>Разрешить в помещении</translation>
    </message>
    <message>
        <source>The game has no limit, and will crawl under this much weather. Squall shows {} of it: at most {} attempts a second, {} in a burst, and {} particles alive. Lower the intensity or lengthen the period.</source>
        <translation>В игре предела нет, и с такими осадками она будет еле идти. Squall показывает {} от них: не больше {} попыток в секунду, {} за раз и {} частиц в воздухе. Уменьшите силу или увеличьте период.</translation>
    </message>
    <message>
        <source>This {} is Spirit of Half-Life&apos;s rain of beams inside a brush, which Squall draws but does not edit.</source>
        <translation>Этот {} — дождь из лучей внутри браша из Spirit of Half-Life; Squall рисует его, но не редактирует.</translation>
    </message>
    <message>
        <source>This {} belongs to the weather of {}. To see and edit it, choose that mod (--profile {}).</source>
        <translation>Этот {} относится к погоде {}. Чтобы увидеть и изменить её, выберите этот мод (--profile {}).</translation>
    </message>
    <message>
        <source>The fog of this {} is that of {}, which {} does not draw.</source>
        <translation>Туман этого {} — из {}, а {} такой не рисует.</translation>
    </message>
    <message>
        <source>The key “fog” of worldspawn is in a mod&apos;s own form: another system, which Squall leaves alone.</source>
        <translation>Ключ «fog» у worldspawn записан в собственной форме мода: это другая система, и Squall её не трогает.</translation>
    </message>
    <message>
        <source>A {} is left out, since the file does not have its brushes.</source>
        <translation>{} пропущен: в файле нет его брашей.</translation>
    </message>
    <message>
        <source>A {} stays in the source as it is. Squall deletes no brushes: do that in your editor.</source>
        <translation>{} остаётся в исходнике как есть. Squall не удаляет браши: сделайте это в редакторе.</translation>
    </message>
    <message>
        <source>The syntax of the weather&apos;s classes is broken, so they cannot be updated safely.</source>
        <translation>В классах погоды нарушен синтаксис, поэтому безопасно обновить их нельзя.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Густой</translation>
    </message>
    <message>
        <source>“{}” is not four numbers.</source>
        <translation>«{}» — не четыре числа.</translation>
    </message>
    <message>
        <source>The fog of {} has no such key. Name the mod with --profile.</source>
        <translation>У тумана {} нет такого ключа. Укажите мод через --profile.</translation>
    </message>
    <message>
        <source>This is a key of Half-Life Featureful&apos;s weather. Add --profile featureful.</source>
        <translation>Это ключ погоды Half-Life Featureful. Добавьте --profile featureful.</translation>
    </message>
    <message>
        <source>“{}” is not a colour: write three whole numbers from 0 to 255, such as 120 130 140.</source>
        <translation>«{}» — не цвет: напишите три целых числа от 0 до 255, например 120 130 140.</translation>
    </message>
    <message>
        <source>“{}” is out of range: the limits are {} and {}.</source>
        <translation>«{}» вне диапазона: пределы — {} и {}.</translation>
    </message>
    <message>
        <source>Half-Life Featureful, with env_rain, env_snow and their volumes</source>
        <translation>Half-Life Featureful, с env_rain, env_snow и их объёмами</translation>
    </message>
    <message>
        <source>Counter-Strike 1.6 and Condition Zero, whose rain and snow have no settings</source>
        <translation>Counter-Strike 1.6 и Condition Zero, где у дождя и снега нет настроек</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>С начала</translation>
    </message>
    <message>
        <source>On from the start of the map. With no name it always is.</source>
        <translation>Действует с начала карты. Без имени — всегда.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Капли</translation>
    </message>
    <message>
        <source>Flakes</source>
        <translation>Снежинки</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Дымка</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>Брызги</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Круги</translation>
    </message>
    <message>
        <source>Particles are born between these two heights above the player&apos;s head, or above the entity.</source>
        <translation>Частицы рождаются между этими двумя высотами над головой игрока или над энтити.</translation>
    </message>
    <message>
        <source>Each falls at a speed between these two.</source>
        <translation>Каждая падает со скоростью между этими двумя.</translation>
    </message>
    <message>
        <source>Each starts with a side between these two.</source>
        <translation>Начальный размер каждой — между этими двумя.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Сложение</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Смешение</translation>
    </message>
    <message>
        <source>Coloured</source>
        <translation>Цветной</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Без света</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>How many particles the game tries to make in each burst. Those with no sky above them are lost.</source>
        <translation>Сколько частиц игра пытается создать за раз. Те, над которыми нет неба, пропадают.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>The time from one burst to the next. A long one makes the weather come in waves.</source>
        <translation>Время от одной порции до следующей. При большом осадки идут волнами.</translation>
    </message>
    <message>
        <source>Half the side of the square in which particles are born. A larger square spreads them thinner.</source>
        <translation>Половина стороны квадрата, в котором рождаются частицы. Чем он больше, тем они реже.</translation>
    </message>
    <message>
        <source>Height from</source>
        <translation>Высота от</translation>
    </message>
    <message>
        <source>Height to</source>
        <translation>Высота до</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>Размер от</translation>
    </message>
    <message>
        <source>Size to</source>
        <translation>Размер до</translation>
    </message>
    <message>
        <source>Speed from</source>
        <translation>Скорость от</translation>
    </message>
    <message>
        <source>Speed to</source>
        <translation>Скорость до</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The side with which a ripple starts to grow.</source>
        <translation>Размер, с которого круг начинает расти.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>The width of a drop&apos;s sprite.</source>
        <translation>Ширина спрайта капли.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>The height of a drop&apos;s sprite. Until it is set, it is 40 times the width.</source>
        <translation>Высота спрайта капли. Пока не задана, она в 40 раз больше ширины.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Жизнь</translation>
    </message>
    <message>
        <source>The longest that one lasts. If it is too short, they vanish in the air.</source>
        <translation>Наибольшее время жизни. Если оно слишком мало, частицы исчезают в воздухе.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Отрисовка</translation>
    </message>
    <message>
        <source>Whether the sprite is mixed with what lies behind it, or brightens it.</source>
        <translation>Смешивается ли спрайт с тем, что за ним, или высветляет его.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>How strongly the sprite is drawn. Drops rise to 155 whatever they start with.</source>
        <translation>Насколько ярко рисуется спрайт. У капель она доходит до 155, с чего бы ни начиналась.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Whether the light on the floor below tints the sprite, only dims it, or does nothing.</source>
        <translation>Окрашивает ли спрайт свет на полу под ним, только затемняет или не действует.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>The sprite&apos;s path in the mod. If the game cannot find it, it draws none of these.</source>
        <translation>Путь к спрайту в моде. Если игра его не найдёт, этих частиц не будет.</translation>
    </message>
    <message>
        <source>The colour that tints the sprite. Black stands for the default.</source>
        <translation>Цвет, которым окрашен спрайт. Чёрный означает цвет по умолчанию.</translation>
    </message>
    <message>
        <source>Also indoors</source>
        <translation>И в помещении</translation>
    </message>
    <message>
        <source>Particles are born with no test for sky above them.</source>
        <translation>Частицы рождаются без проверки, есть ли над ними небо.</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Без ветра</translation>
    </message>
    <message>
        <source>Fall straight down. The game&apos;s wind is random, and has no keys.</source>
        <translation>Падают отвесно. Ветер в игре случайный, и ключей у него нет.</translation>
    </message>
    <message>
        <source>Around the entity</source>
        <translation>Вокруг энтити</translation>
    </message>
    <message>
        <source>Fall around the entity&apos;s origin instead of following the player.</source>
        <translation>Падают вокруг самой энтити, а не следуют за игроком.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Fall in a circle, more densely in its middle.</source>
        <translation>Падают в круге, гуще к его середине.</translation>
    </message>
    <message>
        <source>No splashes</source>
        <translation>Без брызг</translation>
    </message>
    <message>
        <source>Drops vanish where they land.</source>
        <translation>Капли исчезают там, где падают.</translation>
    </message>
    <message>
        <source>No ripples</source>
        <translation>Без кругов</translation>
    </message>
    <message>
        <source>Drops leave nothing on water.</source>
        <translation>Капли не оставляют следа на воде.</translation>
    </message>
    <message>
        <source>No mist</source>
        <translation>Без дымки</translation>
    </message>
    <message>
        <source>No puffs drift along the ground.</source>
        <translation>Клубы дымки не плывут над землёй.</translation>
    </message>
    <message>
        <source>Rain volume</source>
        <translation>Объём дождя</translation>
    </message>
    <message>
        <source>Snow volume</source>
        <translation>Объём снега</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>Переходы</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>The depth up to which linear fog hides nothing.</source>
        <translation>Глубина, до которой линейный туман ничего не скрывает.</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>The depth from which linear fog hides everything. Unless it is beyond the start, there is no fog.</source>
        <translation>Глубина, с которой линейный туман скрывает всё. Если она не дальше начала, тумана нет.</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Появление</translation>
    </message>
    <message>
        <source>How long the fog takes to close in once it is fired.</source>
        <translation>За какое время туман сгущается после запуска.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Выдержка</translation>
    </message>
    <message>
        <source>How long the fog stays after it has faded in. With 0 it stays until it is fired again.</source>
        <translation>Сколько туман держится после появления. При 0 он держится до нового запуска.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Спад</translation>
    </message>
    <message>
        <source>How long the fog takes to lift.</source>
        <translation>За какое время туман рассеивается.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>How quickly the fog thickens with depth.</source>
        <translation>Как быстро туман густеет с глубиной.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейный</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Закон</translation>
    </message>
    <message>
        <source>Linear fog goes by its start and its end, and the others by the density. The default is exp2.</source>
        <translation>Линейный туман задают начало и конец, остальные — плотность. По умолчанию — exp2.</translation>
    </message>
    <message>
        <source>On the sky</source>
        <translation>На небе</translation>
    </message>
    <message>
        <source>The share of the sky that the fog&apos;s colour takes.</source>
        <translation>Доля, которую цвет тумана занимает в цвете неба.</translation>
    </message>
    <message>
        <source>The colour that far things fade to.</source>
        <translation>Цвет, в котором тонет даль.</translation>
    </message>
    <message>
        <source>Covers the sky</source>
        <translation>Скрывает небо</translation>
    </message>
    <message>
        <source>Without this the sky stays clear.</source>
        <translation>Без этого небо остаётся ясным.</translation>
    </message>
    <message>
        <source>Starts off</source>
        <translation>Выключен в начале</translation>
    </message>
    <message>
        <source>The fog waits to be fired.</source>
        <translation>Туман ждёт запуска.</translation>
    </message>
    <message>
        <source>another program, such as the game or a compiler, has it open; close it there and try again</source>
        <translation>его держит открытым другая программа, например игра или компилятор; закройте его там и повторите</translation>
    </message>
    <message>
        <source>OpenGL driver: {}</source>
        <translation>Драйвер OpenGL: {}</translation>
    </message>
    <message>
        <source>How OpenGL filters; auto goes by the driver (default: fast for render, auto for bench)</source>
        <translation>Фильтрация в OpenGL; auto выбирает по драйверу (по умолчанию fast для render, auto для bench)</translation>
    </message>
    <message>
        <source>The OpenGL driver reported error {:#x}.</source>
        <translation>Драйвер OpenGL сообщил об ошибке {:#x}.</translation>
    </message>
    <message>
        <source>The old {} is kept as {}.</source>
        <translation>Прежний {} сохранён как {}.</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>(constant)</source>
        <translation>(постоянный)</translation>
    </message>
    <message>
        <source>{} (constant)</source>
        <translation>{} (постоянный)</translation>
    </message>
    <message>
        <source>The game itself fires this name.</source>
        <translation>Модификатор с этим именем запускает сама игра.</translation>
    </message>
    <message>
        <source>No entity in the map fires this name.</source>
        <translation>Ни одна энтити на карте не ссылается на это имя.</translation>
    </message>
    <message>
        <source>No weather</source>
        <translation>Погоды нет</translation>
    </message>
    <message>
        <source>As the game plays it, {:.0f} s after the start</source>
        <translation>Как в игре, через {:.0f} с после старта</translation>
    </message>
    <message>
        <source>Dry, unless the player brings rain from the last map</source>
        <translation>Сухо, если осадки не перенесены с предыдущей карты</translation>
    </message>
    <message>
        <source>As in deathmatch</source>
        <translation>Как в десматче</translation>
    </message>
    <message>
        <source>Constant weather, as a .pcs</source>
        <translation>Постоянная погода, в .pcs</translation>
    </message>
    <message>
        <source>Constant weather, as entities</source>
        <translation>Постоянная погода, в энтити</translation>
    </message>
    <message>
        <source>“{}” as triggered</source>
        <translation>«{}» после запуска</translation>
    </message>
    <message>
        <source>Fire the selected modifier and play its fade as the game does, in one step a second</source>
        <translation>Запустить выбранный модификатор и воспроизвести его переход, как в игре: один шаг в секунду</translation>
    </message>
    <message>
        <source>This entity has no place in the map.</source>
        <translation>У этой энтити нет координат на карте.</translation>
    </message>
    <message>
        <source>And {} more.</source>
        <translation>И ещё {}.</translation>
    </message>
    <message>
        <source>This map has no weather.</source>
        <translation>На этой карте нет погоды.</translation>
    </message>
    <message>
        <source>Add weather</source>
        <translation>Добавить погоду</translation>
    </message>
    <message>
        <source>Add it at the camera&apos;s height</source>
        <translation>Добавить на высоте камеры</translation>
    </message>
    <message>
        <source>Go outdoors</source>
        <translation>Перейти под открытое небо</translation>
    </message>
    <message>
        <source>Add modifier</source>
        <translation>Добавить модификатор</translation>
    </message>
    <message>
        <source>Duplicate modifier</source>
        <translation>Дублировать модификатор</translation>
    </message>
    <message>
        <source>Delete modifier</source>
        <translation>Удалить модификатор</translation>
    </message>
    <message>
        <source>Delete all weather</source>
        <translation>Удалить всю погоду</translation>
    </message>
    <message>
        <source>The mod&apos;s folder, which holds “sprites”</source>
        <translation>Папка мода, в которой находится «sprites»</translation>
    </message>
    <message>
        <source>Export FGD</source>
        <translation>Экспорт FGD</translation>
    </message>
    <message>
        <source>Entity definitions (*.fgd)</source>
        <translation>Описания энтити (*.fgd)</translation>
    </message>
    <message>
        <source>Saved {}.</source>
        <translation>Сохранён файл {}.</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Всё равно записать</translation>
    </message>
    <message>
        <source>Export .ent</source>
        <translation>Экспорт .ent</translation>
    </message>
    <message>
        <source>Entity lists (*.ent)</source>
        <translation>Списки энтити (*.ent)</translation>
    </message>
    <message>
        <source>The mod already has {}.</source>
        <translation>В моде уже есть {}.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. {}</source>
        <translation>При сбое несохранённые правки пропадут. {}</translation>
    </message>
    <message>
        <source>Open map</source>
        <translation>Открыть карту</translation>
    </message>
    <message>
        <source>Compiled maps (*.bsp *.BSP)</source>
        <translation>Скомпилированные карты (*.bsp *.BSP)</translation>
    </message>
    <message>
        <source>The map could not be reloaded. {}</source>
        <translation>Не удалось перезагрузить карту. {}</translation>
    </message>
    <message>
        <source>The weather on disk has changed. Your unsaved edits are kept.</source>
        <translation>Погода на диске изменилась. Ваши несохранённые правки не затронуты.</translation>
    </message>
    <message>
        <source>Take the one on disk</source>
        <translation>Загрузить с диска</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Squall closed before your last edits to this map were saved.</source>
        <translation>Работа Squall завершилась до сохранения последних правок этой карты.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не восстанавливать</translation>
    </message>
    <message>
        <source>The weather that you saved into this map is gone: a recompile drops it. Squall has kept a copy.</source>
        <translation>Погода, сохранённая в этой карте, утрачена: перекомпиляция её удаляет. В Squall осталась копия.</translation>
    </message>
    <message>
        <source>Import .pcs</source>
        <translation>Импорт .pcs</translation>
    </message>
    <message>
        <source>Imported {}.</source>
        <translation>Импортирован файл {}.</translation>
    </message>
    <message>
        <source>Weather (*.pcs)</source>
        <translation>Погода (*.pcs)</translation>
    </message>
    <message>
        <source>The game reads this weather from entities, so Save writes them into {}. Nothing else in it changes, and the old file is kept as a backup.</source>
        <translation>Эту погоду игра читает из энтити, поэтому при сохранении они будут записаны в {}. Остальное содержимое не изменится, а старый файл останется как резервная копия.</translation>
    </message>
    <message>
        <source>Write entities</source>
        <translation>Записать энтити</translation>
    </message>
    <message>
        <source>Save the demo&apos;s weather</source>
        <translation>Сохранить погоду демо-карты</translation>
    </message>
    <message>
        <source>Weather, or the map with its weather (*.pcs *.bsp)</source>
        <translation>Погода или карта с погодой (*.pcs *.bsp)</translation>
    </message>
    <message>
        <source>Save .pcs</source>
        <translation>Сохранить .pcs</translation>
    </message>
    <message>
        <source>Remove all rain entities from {}?</source>
        <translation>Удалить все энтити осадков из {}?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The game would still take weather from {}. Turn that file into a backup?</source>
        <translation>Игра по-прежнему будет брать погоду из {}. Переименовать этот файл, оставив его как резервную копию?</translation>
    </message>
    <message>
        <source>The old file is kept as {}.</source>
        <translation>Старый файл сохранён как {}.</translation>
    </message>
    <message>
        <source>{}

Replace that file? It will be kept as a backup.</source>
        <translation>{}

Заменить этот файл? Он останется как резервная копия.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>{} has changed on disk since you began to edit. Replace its weather with yours?</source>
        <translation>Файл {} изменился на диске после начала редактирования. Заменить погоду в нём вашей?</translation>
    </message>
    <message>
        <source>The weather of {} has unsaved changes.</source>
        <translation>В погоде карты {} есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Английские</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русские</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Подписи</translation>
    </message>
    <message>
        <source>The language in which the editor names the keys. English works in every editor.</source>
        <translation>Язык, на котором редактор называет ключи. Английский работает в любом редакторе.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>cp1251, for Hammer and J.A.C.K.</source>
        <translation>cp1251, для Hammer и J.A.C.K.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Добавить в FGD</translation>
    </message>
    <message>
        <source>Choose the game&apos;s FGD…</source>
        <translation>Выбрать FGD игры…</translation>
    </message>
    <message>
        <source>Find the file to merge into</source>
        <translation>Найти файл, в который нужно добавить классы</translation>
    </message>
    <message>
        <source>Make the current values the defaults</source>
        <translation>Использовать текущие значения по умолчанию</translation>
    </message>
    <message>
        <source>New entities in the editor then start with the weather that you see here.</source>
        <translation>Новые энтити в редакторе будут создаваться с текущими значениями погоды.</translation>
    </message>
    <message>
        <source>Move, on any keyboard layout</source>
        <translation>Движение, в любой раскладке</translation>
    </message>
    <message>
        <source>Down and up</source>
        <translation>Вниз и вверх</translation>
    </message>
    <message>
        <source>Move fast</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Jump or swim up</source>
        <translation>Прыжок или всплытие</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move and turn</source>
        <translation>Движение и поворот</translation>
    </message>
    <message>
        <source>Look up and down</source>
        <translation>Взгляд вверх и вниз</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Зажатая ПКМ</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>End mouse look, or deselect</source>
        <translation>Выключить обзор мышью или снять выбор</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Вперёд и назад</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>Мышь с ЛКМ</translation>
    </message>
    <message>
        <source>Move the spawn plane</source>
        <translation>Переместить зону появления</translation>
    </message>
    <message>
        <source>Flashlight</source>
        <translation>Фонарик</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>В 3D-виде</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>About Squall</source>
        <translation>О программе Squall</translation>
    </message>
    <message>
        <source>The rain system is BUzer&apos;s, from his article «Программирование дождя и снега». Your mod must contain that code: stock Half-Life has none.</source>
        <translation>Автор системы осадков — BUzer, она описана в его статье «Программирование дождя и снега». Этот код должен быть в вашем моде: в оригинальной Half-Life его нет.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Search folders</source>
        <translation>Папки поиска</translation>
    </message>
    <message>
        <source>More places to look for WAD files, skies and sprites, such as Half-Life&apos;s “valve” folder.</source>
        <translation>Дополнительные папки с WAD-файлами, скайбоксами и спрайтами, например «valve» из Half-Life.</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Добавить папку…</translation>
    </message>
    <message>
        <source>Search one more folder for every map</source>
        <translation>Добавить папку, в которой будут искаться файлы для всех карт</translation>
    </message>
    <message>
        <source>Add a search folder</source>
        <translation>Добавить папку поиска</translation>
    </message>
    <message>
        <source>Stop searching the selected folder</source>
        <translation>Больше не искать в выбранной папке</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Угол обзора</translation>
    </message>
    <message>
        <source>Horizontal, in degrees. The game&apos;s is 90.</source>
        <translation>По горизонтали, в градусах. В игре — 90.</translation>
    </message>
    <message>
        <source>Camera speed</source>
        <translation>Скорость камеры</translation>
    </message>
    <message>
        <source>In units a second. A player runs at 320.</source>
        <translation>В единицах в секунду. Скорость бега игрока — 320.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>1 is the game&apos;s own; more lightens dark places.</source>
        <translation>1 — как в игре; чем больше, тем светлее тёмные места.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language of the window</source>
        <translation>Язык интерфейса</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>A light or a dark window</source>
        <translation>Светлое или тёмное оформление окна</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Лимиты</translation>
    </message>
    <message>
        <source>Many mods raise these two numbers in their rain code. Enter your mod&apos;s own; they are remembered for its folder.</source>
        <translation>Во многих модах эти два числа в коде осадков увеличены. Введите значения своего мода: они будут сохранены для его папки.</translation>
    </message>
    <message>
        <source>Live drips</source>
        <translation>Капель одновременно</translation>
    </message>
    <message>
        <source>The most drips that the game holds at once: MAXDRIPS in the mod&apos;s code.</source>
        <translation>Наибольшее число капель, одновременно существующих в игре: MAXDRIPS в коде мода.</translation>
    </message>
    <message>
        <source>Live rings</source>
        <translation>Кругов одновременно</translation>
    </message>
    <message>
        <source>The most water rings that the game holds at once: MAXFX in the mod&apos;s code.</source>
        <translation>Наибольшее число кругов на воде, одновременно существующих в игре: MAXFX в коде мода.</translation>
    </message>
    <message>
        <source>Go back to the limits of the unchanged code</source>
        <translation>Вернуть лимиты неизменённого кода</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Другие ключи</translation>
    </message>
    <message>
        <source>The entity&apos;s keys that have no control in the panel, one &quot;key&quot; &quot;value&quot; to a line.</source>
        <translation>Ключи энтити, для которых нет полей на панели: по одной паре &quot;ключ&quot; &quot;значение&quot; в строке.</translation>
    </message>
    <message>
        <source>They are written into the entity as they stand here.</source>
        <translation>Они записываются в энтити без изменений.</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Сохранить как пресет</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The preset keeps every value but the height, for use on any map.</source>
        <translation>Пресет хранит все значения, кроме высоты, и подходит для любой карты.</translation>
    </message>
    <message>
        <source>The preset needs a name.</source>
        <translation>Введите имя пресета.</translation>
    </message>
    <message>
        <source>You already have a preset “{}”.</source>
        <translation>У вас уже есть пресет «{}».</translation>
    </message>
    <message>
        <source>Which weather the view shows. A named modifier is dry in the game until something triggers it.</source>
        <translation>Какая погода сейчас показана. В игре именованный модификатор не даёт осадков, пока не будет запущен.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Энтити</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Недавние карты</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Open a compiled map</source>
        <translation>Открыть скомпилированную карту</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Открыть демо-карту</translation>
    </message>
    <message>
        <source>Open the built-in map</source>
        <translation>Открыть встроенную карту</translation>
    </message>
    <message>
        <source>Read the map and its files again, keeping the camera and your edits</source>
        <translation>Заново прочитать карту и её файлы, сохранив положение камеры и ваши правки</translation>
    </message>
    <message>
        <source>Import .pcs…</source>
        <translation>Импорт .pcs…</translation>
    </message>
    <message>
        <source>Take the weather from any .pcs file</source>
        <translation>Взять погоду из любого файла .pcs</translation>
    </message>
    <message>
        <source>Store the weather where the game will read it: a .pcs if that can hold it, else entities</source>
        <translation>Сохранить погоду туда, откуда её прочитает игра: в .pcs, если его достаточно, иначе в энтити</translation>
    </message>
    <message>
        <source>Save .pcs as…</source>
        <translation>Сохранить .pcs как…</translation>
    </message>
    <message>
        <source>Write the same into a file of your choice</source>
        <translation>Записать те же данные в другой файл</translation>
    </message>
    <message>
        <source>Write entities into map</source>
        <translation>Записать энтити в карту</translation>
    </message>
    <message>
        <source>Write the rain entities into the compiled map; nothing else in it changes</source>
        <translation>Записать энтити осадков в скомпилированную карту; остальное её содержимое не изменится</translation>
    </message>
    <message>
        <source>Remove entities from map</source>
        <translation>Удалить энтити из карты</translation>
    </message>
    <message>
        <source>Take all rain entities out of the compiled map</source>
        <translation>Удалить все энтити осадков из скомпилированной карты</translation>
    </message>
    <message>
        <source>Export FGD…</source>
        <translation>Экспорт FGD…</translation>
    </message>
    <message>
        <source>Write the entity definitions for your level editor</source>
        <translation>Записать описания энтити для вашего редактора карт</translation>
    </message>
    <message>
        <source>Export .ent…</source>
        <translation>Экспорт .ent…</translation>
    </message>
    <message>
        <source>Write all of the map&apos;s entities, with this weather, for ripent</source>
        <translation>Записать все энтити карты вместе с этой погодой для ripent</translation>
    </message>
    <message>
        <source>Export sprites</source>
        <translation>Экспорт спрайтов</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Скриншот</translation>
    </message>
    <message>
        <source>Save the view among your pictures</source>
        <translation>Сохранить вид в папку изображений</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Close Squall</source>
        <translation>Закрыть Squall</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Copy as map entities</source>
        <translation>Копировать как энтити карты</translation>
    </message>
    <message>
        <source>Copy the rain entities for pasting into the map&apos;s source, so that a recompile keeps them</source>
        <translation>Скопировать энтити осадков для вставки в исходник карты, чтобы они не пропали при перекомпиляции</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Highlight drips</source>
        <translation>Подсветить капли</translation>
    </message>
    <message>
        <source>Draw the weather boldly: the game&apos;s own is faint</source>
        <translation>Рисовать осадки ярко: в игре они едва заметны</translation>
    </message>
    <message>
        <source>Spawn plane</source>
        <translation>Зона появления</translation>
    </message>
    <message>
        <source>Show the square in which drips are born. Drag it to change the height.</source>
        <translation>Показать квадрат, в котором появляются капли. Перетащите его, чтобы изменить высоту.</translation>
    </message>
    <message>
        <source>Colour each floor by the weather that a player gets there</source>
        <translation>Раскрасить пол в зависимости от того, какую погоду застанет там игрок</translation>
    </message>
    <message>
        <source>Entity boxes</source>
        <translation>Рамки энтити</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Триггеры</translation>
    </message>
    <message>
        <source>Show the brush entities that the game does not draw</source>
        <translation>Показать брашевые энтити, которые игра не рисует</translation>
    </message>
    <message>
        <source>Move as a player does, with gravity and walls</source>
        <translation>Двигаться как игрок: с учётом гравитации и стен</translation>
    </message>
    <message>
        <source>Light up what you look at</source>
        <translation>Осветить то, на что вы смотрите</translation>
    </message>
    <message>
        <source>Go to selection</source>
        <translation>К выбранной энтити</translation>
    </message>
    <message>
        <source>Take the camera to the selected entity</source>
        <translation>Перенести камеру к выбранной энтити</translation>
    </message>
    <message>
        <source>Go to the player start</source>
        <translation>К точке старта</translation>
    </message>
    <message>
        <source>Take the camera to where the map begins</source>
        <translation>Перенести камеру туда, где начинается карта</translation>
    </message>
    <message>
        <source>Use the PVS</source>
        <translation>Использовать PVS</translation>
    </message>
    <message>
        <source>Draw only what the map&apos;s visibility data allows, as the game does</source>
        <translation>Рисовать только то, что разрешают данные видимости карты, как в игре</translation>
    </message>
    <message>
        <source>Lock the PVS</source>
        <translation>Зафиксировать PVS</translation>
    </message>
    <message>
        <source>Keep drawing what is visible from here, and fly out to look at it</source>
        <translation>Рисовать только видимое из этой точки, чтобы осмотреть его со стороны</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Каркас</translation>
    </message>
    <message>
        <source>Outline every face that is drawn</source>
        <translation>Обвести каждую нарисованную грань</translation>
    </message>
    <message>
        <source>Lightmap only</source>
        <translation>Только лайтмапы</translation>
    </message>
    <message>
        <source>Show the light without the textures</source>
        <translation>Показать освещение без текстур</translation>
    </message>
    <message>
        <source>Full bright</source>
        <translation>Без освещения</translation>
    </message>
    <message>
        <source>Show the textures without the light</source>
        <translation>Показать текстуры без освещения</translation>
    </message>
    <message>
        <source>Software renderer</source>
        <translation>Программный рендерер</translation>
    </message>
    <message>
        <source>Draw as the games&apos; software mode does. Without a graphics card it is faster than OpenGL.</source>
        <translation>Рисовать, как в программном режиме игр. Без видеокарты это быстрее, чем OpenGL.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>&amp;Weather</source>
        <translation>П&amp;огода</translation>
    </message>
    <message>
        <source>Add a shower at a height where it really rains</source>
        <translation>Добавить ливень, подобрав высоту, с которой капли достигают земли</translation>
    </message>
    <message>
        <source>Find the height that wets the most ground outdoors, then a distance and a rate within the limits</source>
        <translation>Найти высоту, с которой осадки покрывают наибольшую площадь под открытым небом, а затем радиус и частоту капель в пределах лимитов</translation>
    </message>
    <message>
        <source>Add a named modifier, for weather that a trigger brings on</source>
        <translation>Добавить именованный модификатор — для погоды, которую запускает триггер</translation>
    </message>
    <message>
        <source>Add a copy of this modifier</source>
        <translation>Добавить копию этого модификатора</translation>
    </message>
    <message>
        <source>Delete this modifier</source>
        <translation>Удалить этот модификатор</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Freeze the weather and the map&apos;s animation</source>
        <translation>Приостановить погоду и анимацию карты</translation>
    </message>
    <message>
        <source>Deathmatch</source>
        <translation>Десматч</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rules for deathmatch, where only a constant modifier works</source>
        <translation>Следовать правилам игры для десматча, где работает только постоянный модификатор</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>List the keys and what the mouse does</source>
        <translation>Показать назначение клавиш и кнопок мыши</translation>
    </message>
    <message>
        <source>The version, and whose rain code this is</source>
        <translation>Версия программы и автор кода осадков</translation>
    </message>
    <message>
        <source>Follow level change</source>
        <translation>Сменить уровень</translation>
    </message>
    <message>
        <source>{}, at {}</source>
        <translation>{}, через {}</translation>
    </message>
    <message>
        <source>This map leads to no other</source>
        <translation>С этой карты нет выхода на другие</translation>
    </message>
    <message>
        <source>Save the coverage</source>
        <translation>Сохранить покрытие</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Изображения (*.png)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>List only the entities that have this text in a key or a value</source>
        <translation>Показывать только энтити с этим текстом в ключе или значении</translation>
    </message>
    <message>
        <source>The map&apos;s entities. Double-click one to go to it.</source>
        <translation>Энтити карты. Двойной щелчок переносит камеру к энтити.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Keys and values</source>
        <translation>Ключи и значения</translation>
    </message>
    <message>
        <source>The keys and values of the selected entity</source>
        <translation>Ключи и значения выбранной энтити</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Скайбокс</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Освещение</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Расположение</translation>
    </message>
    <message>
        <source>What the map asks for, where it was found, and where the rest was sought</source>
        <translation>Файлы, которые нужны карте: где они найдены и где выполнялся поиск остальных</translation>
    </message>
    <message>
        <source>A stand-in is drawn</source>
        <translation>Рисуется заглушка</translation>
    </message>
    <message>
        <source>Missing: {}</source>
        <translation>Не найдено: {}</translation>
    </message>
    <message>
        <source>Warnings: {}</source>
        <translation>Предупреждения: {}</translation>
    </message>
    <message>
        <source>Found: {}</source>
        <translation>Найдено: {}</translation>
    </message>
    <message>
        <source>Places searched, in order: {}</source>
        <translation>Места поиска, по порядку: {}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найден</translation>
    </message>
    <message>
        <source>There is no weather to check.</source>
        <translation>Нет погоды для проверки.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Take the camera to the place, with the modifier in question</source>
        <translation>Перенести камеру в это место и выбрать соответствующий модификатор</translation>
    </message>
    <message>
        <source>Entity key: {}</source>
        <translation>Ключ энтити: {}</translation>
    </message>
    <message>
        <source>Key in a .pcs: {}</source>
        <translation>Ключ в .pcs: {}</translation>
    </message>
    <message>
        <source>Go to the worst place</source>
        <translation>Перейти к худшему месту</translation>
    </message>
    <message>
        <source>Take the camera to the place with the most drips</source>
        <translation>Перенести камеру туда, где больше всего капель</translation>
    </message>
    <message>
        <source>The name by which triggers fire this modifier. With no name it is constant.
Entity key: targetname</source>
        <translation>Имя, по которому триггеры запускают этот модификатор. Без имени он постоянный.
Ключ энтити: targetname</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>The wind from above, in units a second. Drag, or use the arrow keys; Home is calm. The mark on the rim is where you look.</source>
        <translation>Ветер, вид сверху, в единицах в секунду. Задаётся мышью или клавишами со стрелками; Home — штиль. Метка на ободе — направление взгляда.</translation>
    </message>
    <message>
        <source>The modifier that the panel edits and the view shows</source>
        <translation>Модификатор, который редактируется на панели и показан в 3D-виде</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Постоянный</translation>
    </message>
    <message>
        <source>In force from the start of the map. One constant modifier disables all the others.
Entity key: spawnflags 1</source>
        <translation>Действует с начала карты. Один постоянный модификатор отключает все остальные.
Ключ энтити: spawnflags 1</translation>
    </message>
    <message>
        <source>Other keys…</source>
        <translation>Другие ключи…</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Лимиты…</translation>
    </message>
    <message>
        <source>Delete your preset “{}”?</source>
        <translation>Удалить ваш пресет «{}»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>The map is being loaded</source>
        <translation>Карта загружается</translation>
    </message>
    <message>
        <source>Cancel loading</source>
        <translation>Отменить загрузку</translation>
    </message>
    <message>
        <source>Stop loading and keep the open map</source>
        <translation>Прервать загрузку и оставить открытую карту</translation>
    </message>
    <message>
        <source>Map view</source>
        <translation>3D-вид карты</translation>
    </message>
    <message>
        <source>{} The software renderer draws instead.</source>
        <translation>{} Используется программный рендерер.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>Закрыть это уведомление</translation>
    </message>
    <message>
        <source>The game would ignore this trigger. It needs a settings entity and a named modifier, and does nothing in deathmatch or beside a constant modifier.</source>
        <translation>Игра проигнорирует этот запуск. Нужны энтити настроек и модификатор с именем; в десматче и при наличии постоянного модификатора запуск не действует.</translation>
    </message>
    <message>
        <source>Save the FGD</source>
        <translation>Сохранить FGD</translation>
    </message>
    <message>
        <source>Rename to .bak</source>
        <translation>Переименовать в .bak</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Leave empty for a separate file</source>
        <translation>Пусто — отдельный файл</translation>
    </message>
    <message>
        <source>Mouse look on or off</source>
        <translation>Обзор мышью: вкл. и выкл.</translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation>Исправить эту проблему</translation>
    </message>
    <message>
        <source>PVS locked</source>
        <translation>PVS зафиксирован</translation>
    </message>
    <message>
        <source>PVS off</source>
        <translation>PVS выключен</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>Esc ends mouse look.</source>
        <translation>Esc выключает обзор мышью.</translation>
    </message>
    <message numerus="yes">
        <source>{} sprites were written to {}.</source>
        <comment>{} sprite was written to {}.</comment>
        <translation>
            <numerusform>В {1} записан {0} спрайт.</numerusform>
            <numerusform>В {1} записано {0} спрайта.</numerusform>
            <numerusform>В {1} записано {0} спрайтов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Вьетнамская</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Тайская</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайская упрощённая</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайская традиционная</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Кодовая страница</translation>
    </message>
    <message>
        <source>How to read names and other text in a map or a mod that is not in UTF-8. No file is changed.</source>
        <translation>Как читать имена и другой текст карты или мода, если он не в UTF-8. Сами файлы не меняются.</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>встроенные файлы</translation>
    </message>
    <message>
        <source>Sought in {}</source>
        <translation>Места поиска: {}</translation>
    </message>
    <message numerus="yes">
        <source>The spawn plane is {:.0f} units above the camera.</source>
        <comment>The spawn plane is {:.0f} unit above the camera.</comment>
        <translation>
            <numerusform>Зона появления выше камеры на {:.0f} единицу.</numerusform>
            <numerusform>Зона появления выше камеры на {:.0f} единицы.</numerusform>
            <numerusform>Зона появления выше камеры на {:.0f} единиц.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a sky texture…</source>
        <translation>Указать текстуру неба…</translation>
    </message>
    <message>
        <source>Another Squall window has unsaved edits to this map.</source>
        <translation>В другом окне Squall есть несохранённые правки этой карты.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Проходимый</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытый</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>In this map</source>
        <translation>На этой карте</translation>
    </message>
    <message>
        <source>Treat as</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Solid stops drips and players. Passable is drawn and stops nothing. Hidden is not drawn either.</source>
        <translation>Твёрдый останавливает капли и игроков. Проходимый виден, но ничего не останавливает. Скрытый к тому же не виден.</translation>
    </message>
    <message>
        <source>Automatic (a guess)</source>
        <translation>Автоматически (предположительно)</translation>
    </message>
    <message>
        <source>Classes and sky</source>
        <translation>Классы и небо</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>Only the mod&apos;s code knows which of its brush classes stop the rain. What you set here holds for all of its maps.</source>
        <translation>Какие брашевые классы останавливают осадки, определяется только кодом мода. Эти настройки действуют на всех его картах.</translation>
    </message>
    <message>
        <source>Sky textures</source>
        <translation>Текстуры неба</translation>
    </message>
    <message>
        <source>Tick the textures that stand for the open sky. The floor under them counts as outdoors.</source>
        <translation>Отметьте текстуры, которые обозначают небо. Пол под ними считается находящимся под открытым небом.</translation>
    </message>
    <message>
        <source>UTF-8, for TrenchBroom and Sledge</source>
        <translation>UTF-8, для TrenchBroom и Sledge</translation>
    </message>
    <message>
        <source>For Russian captions. Automatic is cp1251, or UTF-8 when the game&apos;s FGD is in that or is TrenchBroom&apos;s.</source>
        <translation>Для русских подписей. «Автоматически» — это cp1251; если же FGD игры записан в UTF-8 или предназначен для TrenchBroom, то UTF-8.</translation>
    </message>
    <message>
        <source>Write the settings and the selected modifier into the map&apos;s .pcs</source>
        <translation>Записать настройки осадков и выбранный модификатор в .pcs карты</translation>
    </message>
    <message>
        <source>Write Squall&apos;s rain, snow and ring sprites into the mod, which needs them to draw the weather</source>
        <translation>Записать в мод спрайты дождя, снега и кругов из Squall: без них погода не рисуется</translation>
    </message>
    <message>
        <source>Classes and sky…</source>
        <translation>Классы и небо…</translation>
    </message>
    <message>
        <source>Say which of the mod&apos;s brush classes stop the rain, and which textures are sky</source>
        <translation>Указать, какие брашевые классы мода останавливают осадки и какие текстуры считать небом</translation>
    </message>
    <message>
        <source>Game mode</source>
        <translation>Режим игры</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Let the map&apos;s spawn points tell whether it is for deathmatch</source>
        <translation>Определять режим по точкам появления игроков</translation>
    </message>
    <message>
        <source>Single player</source>
        <translation>Одиночная игра</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rules for single player</source>
        <translation>Следовать правилам одиночной игры</translation>
    </message>
    <message>
        <source>Bring back the dismissed: {}</source>
        <translation>Вернуть скрытые: {}</translation>
    </message>
    <message>
        <source>Show again the findings that you dismissed for this map</source>
        <translation>Снова показывать замечания, которые вы скрыли для этой карты</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Stop showing findings of this kind for this map</source>
        <translation>Больше не показывать такие замечания для этой карты</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>The percentage of the game&apos;s drip limit that this weather uses at the worst place on the map. It sets the drips per second.</source>
        <translation>Доля лимита капель в процентах, которую эта погода расходует в худшем месте карты. Определяет частоту капель.</translation>
    </message>
    <message>
        <source>The demo saves as a copy</source>
        <translation>Демо-карта сохраняется как копия</translation>
    </message>
    <message>
        <source>Saves to {}</source>
        <translation>Сохраняется в {}</translation>
    </message>
    <message>
        <source>Copy the name</source>
        <translation>Копировать имя</translation>
    </message>
    <message>
        <source>Copy the keys and values</source>
        <translation>Копировать ключи и значения</translation>
    </message>
    <message>
        <source>Show in Entities</source>
        <translation>Показать на панели «Энтити»</translation>
    </message>
    <message>
        <source>Stand here</source>
        <translation>Встать в эту точку</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Копировать координаты</translation>
    </message>
    <message>
        <source>Copy the texture&apos;s name</source>
        <translation>Копировать имя текстуры</translation>
    </message>
    <message>
        <source>This also changes the other modifiers, which share these values: {}.</source>
        <translation>Изменение затрагивает и другие модификаторы, так как эти значения у них общие: {}.</translation>
    </message>
    <message>
        <source>Open {}</source>
        <translation>Открыть {}</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Недавние карты</translation>
    </message>
    <message>
        <source>Open a map…</source>
        <translation>Открыть карту…</translation>
    </message>
    <message>
        <source>This is the demo. Go back to your last map, or open another.</source>
        <translation>Это демо-карта. Вернитесь к своей последней карте или откройте другую.</translation>
    </message>
    <message>
        <source>Half-Life&apos;s folder, which holds “valve”</source>
        <translation>Папка Half-Life, в которой находится «valve»</translation>
    </message>
    <message>
        <source>Many of this map&apos;s textures and files were not found. Where is Half-Life installed?</source>
        <translation>Многие текстуры и файлы этой карты не найдены. Укажите папку, в которую установлена Half-Life.</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Show the missing files</source>
        <translation>Показать недостающие файлы</translation>
    </message>
    <message>
        <source>Select an entity or a texture</source>
        <translation>Выбрать энтити или текстуру</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Щелчок ПКМ</translation>
    </message>
    <message>
        <source>Menu for what is there</source>
        <translation>Контекстное меню</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Вид сверху</translation>
    </message>
    <message>
        <source>Go to a bookmark</source>
        <translation>Перейти к закладке</translation>
    </message>
    <message>
        <source>Keep a bookmark</source>
        <translation>Сохранить закладку</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>The pages of the manual</source>
        <translation>Страницы руководства</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство (на английском)</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>ед/с</translation>
    </message>
    <message>
        <source>Mouse speed</source>
        <translation>Чувствительность мыши</translation>
    </message>
    <message>
        <source>How fast the mouse turns the camera</source>
        <translation>Насколько быстро мышь поворачивает камеру</translation>
    </message>
    <message>
        <source>Invert the mouse</source>
        <translation>Инвертировать мышь</translation>
    </message>
    <message>
        <source>Push the mouse forward to look down</source>
        <translation>Движение мыши вперёд направляет взгляд вниз</translation>
    </message>
    <message>
        <source>Use the usual limits</source>
        <translation>Вернуть стандартные лимиты</translation>
    </message>
    <message>
        <source>Coverage picture…</source>
        <translation>Изображение покрытия…</translation>
    </message>
    <message>
        <source>Save the whole map&apos;s coverage from above, with its legend</source>
        <translation>Сохранить покрытие всей карты: вид сверху с легендой</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Find an entity</source>
        <translation>Найти энтити</translation>
    </message>
    <message>
        <source>Camera, mouse, language, colours and search folders</source>
        <translation>Камера, мышь, язык, тема и папки поиска</translation>
    </message>
    <message>
        <source>Fit to map</source>
        <translation>Подобрать</translation>
    </message>
    <message>
        <source>Read the manual, which needs no network</source>
        <translation>Открыть руководство; подключение к сети не требуется</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>Write a .pcs, the FGD, the entities, the sprites or a picture</source>
        <translation>Записать .pcs, FGD, энтити, спрайты или изображение</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Подсветить</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take the camera back to where it was before the last jump</source>
        <translation>Вернуть камеру туда, где она была до последнего переноса</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Закладки</translation>
    </message>
    <message>
        <source>Keep this view as</source>
        <translation>Сохранить вид как</translation>
    </message>
    <message>
        <source>Bookmark {}</source>
        <translation>Закладка {}</translation>
    </message>
    <message>
        <source>Remember the camera for this map</source>
        <translation>Запомнить положение камеры на этой карте</translation>
    </message>
    <message>
        <source>Press {} in the view to come back here.</source>
        <translation>Чтобы вернуться сюда, нажмите {} в 3D-виде.</translation>
    </message>
    <message>
        <source>Take the camera to this bookmark</source>
        <translation>Перенести камеру к этой закладке</translation>
    </message>
    <message>
        <source>Show the textures in the map&apos;s light</source>
        <translation>Показать текстуры с освещением карты</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Add the leaves, the faces and the game&apos;s cl_raininfo to the status bar</source>
        <translation>Показывать в строке состояния листья, грани и данные cl_raininfo</translation>
    </message>
    <message>
        <source>Float Weather</source>
        <translation>Открепить панель «Погода»</translation>
    </message>
    <message>
        <source>Make this panel a window of its own</source>
        <translation>Вынести эту панель в отдельное окно</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение</translation>
    </message>
    <message>
        <source>Put the panels back as they were at the first start</source>
        <translation>Вернуть панели в исходное положение</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>Move freely, through walls</source>
        <translation>Двигаться свободно, в том числе сквозь стены</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>See the map from above, with its roofs cut away</source>
        <translation>Показать карту сверху, срезав крыши</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Отрисовка</translation>
    </message>
    <message>
        <source>Open or shut the list of entities</source>
        <translation>Показать или скрыть список энтити</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Show only the view, until F11 or Esc</source>
        <translation>Показать только 3D-вид; выход — F11 или Esc</translation>
    </message>
    <message>
        <source>Open or shut this panel</source>
        <translation>Показать или скрыть эту панель</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Drawer</source>
        <translation>Нижняя панель</translation>
    </message>
    <message>
        <source>Open or shut the drawer</source>
        <translation>Развернуть или свернуть нижнюю панель</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>No entity has this text.</source>
        <translation>Энтити с таким текстом не найдены.</translation>
    </message>
    <message>
        <source>Squall&apos;s own</source>
        <translation>Встроен в Squall</translation>
    </message>
    <message>
        <source>Weather sprites in use</source>
        <translation>Используемые спрайты осадков</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Put this panel back into the window</source>
        <translation>Вернуть эту панель в главное окно</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Закрыть панель</translation>
    </message>
    <message>
        <source>View → Panels opens it again</source>
        <translation>Открыть её снова можно в меню «Вид → Панели»</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Расход лимита</translation>
    </message>
    <message>
        <source>Live drips for a player where the camera is, and at the place that has the most, against the most that the game holds. Over the limit the weather comes in waves.</source>
        <translation>Число капель для игрока на месте камеры и там, где их больше всего (пик), в сравнении с лимитом игры. При превышении лимита осадки идут волнами.</translation>
    </message>
    <message>
        <source>{:.0f} drips here · {:.0f} at worst · limit {}</source>
        <translation>Капли: здесь {:.0f} · пик {:.0f} · лимит {}</translation>
    </message>
    <message>
        <source>{}/s</source>
        <translation>{}/с</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Модификаторы</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>More for the modifier</source>
        <translation>Действия с модификатором</translation>
    </message>
    <message>
        <source>Duplicate or delete this modifier, or edit its other keys</source>
        <translation>Дублировать или удалить этот модификатор либо изменить другие его ключи</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Ваши пресеты</translation>
    </message>
    <message>
        <source>Use a preset of your own, or keep this weather as one</source>
        <translation>Применить свой пресет или сохранить эту погоду как пресет</translation>
    </message>
    <message>
        <source>More for the mod</source>
        <translation>Параметры мода</translation>
    </message>
    <message>
        <source>Set the mod&apos;s limits, brush classes and sky textures</source>
        <translation>Задать лимиты, брашевые классы и текстуры неба для мода</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Мод</translation>
    </message>
    <message>
        <source>Ready-made weather, fitted to this map and to the mod&apos;s limits</source>
        <translation>Готовая погода, подобранная под эту карту и лимиты мода</translation>
    </message>
    <message>
        <source>Keep as a preset…</source>
        <translation>Сохранить как пресет…</translation>
    </message>
    <message>
        <source>Delete preset…</source>
        <translation>Удалить пресет…</translation>
    </message>
    <message>
        <source>The mod has no {}, so Squall&apos;s own sprite is drawn. Export sprites gives it to the mod.</source>
        <translation>В моде нет {}, поэтому используется спрайт Squall. Команда «Экспорт спрайтов» добавит его в мод.</translation>
    </message>
    <message>
        <source>The weather is drawn with {}.</source>
        <translation>Осадки рисуются спрайтом {}.</translation>
    </message>
    <message>
        <source>More for the whole map</source>
        <translation>Действия для всей карты</translation>
    </message>
    <message>
        <source>Edit the keys that have no control here, or delete the weather</source>
        <translation>Изменить ключи, для которых здесь нет полей, или удалить погоду</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Вся карта</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>The camera&apos;s x, y and z. View → Rendering → Statistics adds its leaf, and the leaves and faces drawn.</source>
        <translation>Координаты камеры x, y и z. «Вид → Отрисовка → Статистика» добавляет её лист и число нарисованных листьев и граней.</translation>
    </message>
    <message>
        <source>The live drips and rings, and the time that a frame takes. Statistics adds the rest of the game&apos;s cl_raininfo: attempts and dropped attempts in the last second, and a drip&apos;s mean life.</source>
        <translation>Текущее число капель и кругов, а также время кадра. «Статистика» добавляет остальные данные cl_raininfo: число всех и отброшенных попыток за последнюю секунду и среднее время жизни капли.</translation>
    </message>
    <message>
        <source>Drips {} · rings {}</source>
        <translation>Капли {} · круги {}</translation>
    </message>
    <message>
        <source>leaf {} · leaves {}/{} · faces {}/{}</source>
        <translation>лист {} · листья {}/{} · грани {}/{}</translation>
    </message>
    <message>
        <source>attempted {} · dropped {} · life {:.2f} s</source>
        <translation>попытки {} · отброшено {} · время жизни {:.2f} с</translation>
    </message>
    <message>
        <source>{}, {:.1f} ms</source>
        <translation>{}, {:.1f} мс</translation>
    </message>
    <message>
        <source>Right-drag to look · W A S D to move · F1 for all keys</source>
        <translation>Зажатая ПКМ — обзор · W A S D — движение · F1 — все клавиши</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>Срез</translation>
    </message>
    <message>
        <source>The top view leaves out all that is above this height</source>
        <translation>На виде сверху скрыто всё, что находится выше этой отметки</translation>
    </message>
    <message>
        <source>u</source>
        <translation>ед.</translation>
    </message>
    <message>
        <source>Frame the map</source>
        <translation>Показать всю карту</translation>
    </message>
    <message>
        <source>Show the whole map again, cut where it was at first</source>
        <translation>Снова показать карту целиком и вернуть исходную высоту среза</translation>
    </message>
    <message>
        <source>Drag to pan · Wheel to zoom · Double-click to go there</source>
        <translation>Мышь — сдвиг · Колесо — масштаб · Двойной щелчок — перейти</translation>
    </message>
    <message>
        <source>Coverage shows once the map has weather.</source>
        <translation>Покрытие появится, когда на карте будет погода.</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Ветра нет</translation>
    </message>
    <message>
        <source>Wind {:.0f} u/s towards {}°</source>
        <translation>Ветер {:.0f} ед/с, на {}°</translation>
    </message>
    <message>
        <source>Play the map and fire this entity&apos;s name, as a trigger would</source>
        <translation>Проиграть карту и запустить имя этой энтити, как это сделал бы триггер</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>This is the demo. Try the presets, or press Play and walk forward. Then open a compiled map of your own.</source>
        <translation>Это демо. Попробуйте пресеты или нажмите «Играть» и идите вперёд. Затем откройте свою скомпилированную карту.</translation>
    </message>
    <message>
        <source>Use a button or a door, while the map plays</source>
        <translation>Нажать кнопку или открыть дверь, пока идёт игра</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Put the map back as it starts, with the selected modifier at full strength</source>
        <translation>Вернуть карту в исходное состояние, с выбранным модификатором в полную силу</translation>
    </message>
    <message>
        <source>Run the map from its start, with its triggers, doors and lights</source>
        <translation>Проиграть карту с начала, с её триггерами, дверями и светом</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Show the props, monsters and items. A grey box stands in for a missing one.</source>
        <translation>Показывать декорации, монстров и предметы. Вместо ненайденной модели рисуется серый ящик.</translation>
    </message>
    <message>
        <source>Show point entities as coloured boxes</source>
        <translation>Показывать точечные энтити цветными рамками</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>{:.2f} s</source>
        <translation>{:.2f} с</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>What has fired what. Double-click a line to go to its entity.</source>
        <translation>Что чем запущено. Дважды щёлкните строку, чтобы перейти к её энтити.</translation>
    </message>
    <message>
        <source>Nothing has fired yet. Walk into a trigger, press E at a button, or right-click an entity to fire it.</source>
        <translation>Пока ничего не запущено. Войдите в триггер, нажмите E у кнопки или запустите энтити через правую кнопку мыши.</translation>
    </message>
    <message>
        <source>Play runs the map from its start. What fires what is then listed here.</source>
        <translation>«Играть» проигрывает карту с начала. Здесь появится, что чем запущено.</translation>
    </message>
    <message>
        <source>Press E to use {}</source>
        <translation>E — использовать {}</translation>
    </message>
    <message>
        <source>Map start</source>
        <translation>Начало карты</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Not fired</source>
        <translation>Не запускается</translation>
    </message>
    <message>
        <source>Trigger not found</source>
        <translation>Триггер не найден</translation>
    </message>
    <message>
        <source>at {} s</source>
        <translation>через {} с</translation>
    </message>
    <message>
        <source>{} s after {}</source>
        <translation>через {} с после {}</translation>
    </message>
    <message>
        <source>As the game plays it, {:.0f} s after the trigger</source>
        <translation>Как в игре, через {:.0f} с после триггера</translation>
    </message>
    <message>
        <source>Saves to {} and {}</source>
        <translation>Сохраняется в {} и {}</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>Что запускает</translation>
    </message>
    <message>
        <source>Export the weather</source>
        <translation>Экспорт погоды</translation>
    </message>
    <message>
        <source>Sources (*.map *.MAP)</source>
        <translation>Исходники (*.map *.MAP)</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Скопировать строку</translation>
    </message>
    <message>
        <source>Copied. In TrenchBroom use Paste at Original Position: a plain paste changes the height.</source>
        <translation>Скопировано. В TrenchBroom выберите Paste at Original Position: обычная вставка меняет высоту.</translation>
    </message>
    <message>
        <source>Choose the map…</source>
        <translation>Выбрать карту…</translation>
    </message>
    <message>
        <source>{} is a source. Squall shows compiled maps, and found none of that name.</source>
        <translation>{} — это исходник. Squall показывает скомпилированные карты, а карты с таким именем не нашёл.</translation>
    </message>
    <message>
        <source>{} is a source. Open its compiled map, {}?</source>
        <translation>{} — это исходник. Открыть его скомпилированную карту, {}?</translation>
    </message>
    <message>
        <source>The mod&apos;s folder, which holds “maps”</source>
        <translation>Папка мода, в которой лежит «maps»</translation>
    </message>
    <message>
        <source>Maps (*.bsp *.BSP *.map *.MAP)</source>
        <translation>Карты (*.bsp *.BSP *.map *.MAP)</translation>
    </message>
    <message>
        <source>The game reads this weather from entities, so Save writes them into {} and into its source, {}. Nothing else in them changes, and the old files are kept as backups.</source>
        <translation>Игра читает эту погоду из энтити, поэтому «Сохранить» запишет их в {} и в исходник, {}. Больше в них ничего не изменится, а старые файлы останутся резервными копиями.</translation>
    </message>
    <message>
        <source>Remove all rain entities from {} and {}?</source>
        <translation>Удалить все энтити дождя из {} и {}?</translation>
    </message>
    <message>
        <source>Saved {} and {}.</source>
        <translation>Сохранены {} и {}.</translation>
    </message>
    <message>
        <source>Write only the map</source>
        <translation>Записать только карту</translation>
    </message>
    <message>
        <source>{}

The source is left as it is.</source>
        <translation>{}

Исходник оставлен как есть.</translation>
    </message>
    <message>
        <source>{} has other weather than the compiled map, and yours would replace it.</source>
        <translation>В {} другая погода, чем в скомпилированной карте, и ваша заменит её.</translation>
    </message>
    <message>
        <source>Write both</source>
        <translation>Записать оба</translation>
    </message>
    <message>
        <source>The map&apos;s source</source>
        <translation>Исходник карты</translation>
    </message>
    <message>
        <source>When Save writes entities, it now updates {} too.</source>
        <translation>Теперь «Сохранить», записывая энтити, обновляет и {}.</translation>
    </message>
    <message>
        <source>Constant weather would override the story, so the map&apos;s start now fires it instead.</source>
        <translation>Постоянная погода перекрыла бы сценарий, поэтому теперь её запускает начало карты.</translation>
    </message>
    <message>
        <source>Click the trigger, button or door that should fire it.</source>
        <translation>Щёлкните триггер, кнопку или дверь, которые должны его запускать.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>{} fires nothing when the player comes.</source>
        <translation>{} ничего не запускает, когда подходит игрок.</translation>
    </message>
    <message>
        <source>Fire an entity</source>
        <translation>Запустить энтити</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ясно</translation>
    </message>
    <message>
        <source>Fire “{}”</source>
        <translation>Запустить «{}»</translation>
    </message>
    <message>
        <source>Fire an entity…</source>
        <translation>Запустить энтити…</translation>
    </message>
    <message>
        <source>The map&apos;s start</source>
        <translation>Начало карты</translation>
    </message>
    <message>
        <source>This map has no triggers or buttons</source>
        <translation>На этой карте нет триггеров и кнопок</translation>
    </message>
    <message>
        <source>Click it in the view</source>
        <translation>Указать в окне вида</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Другое…</translation>
    </message>
    <message>
        <source>Duplicate clip</source>
        <translation>Дублировать клип</translation>
    </message>
    <message>
        <source>Delete clip</source>
        <translation>Удалить клип</translation>
    </message>
    <message>
        <source>Go to the trigger</source>
        <translation>Перейти к триггеру</translation>
    </message>
    <message>
        <source>Let it fire the weather</source>
        <translation>Пусть запускает погоду</translation>
    </message>
    <message>
        <source>Let it fire “{}”</source>
        <translation>Пусть запускает «{}»</translation>
    </message>
    <message>
        <source>Fire it from the story</source>
        <translation>Запускать из сценария</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>List only the lines that have this text</source>
        <translation>Показать только строки с этим текстом</translation>
    </message>
    <message>
        <source>Double-click a line to choose it</source>
        <translation>Дважды щёлкните строку, чтобы выбрать её</translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation>Ничего не выбрано.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>{}, in place of its weather</source>
        <translation>{}, вместо её погоды</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Применить пресет</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>It is fitted to each map on its own</source>
        <translation>Подгоняется к каждой карте отдельно</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Что будет записано</translation>
    </message>
    <message>
        <source>Nothing is written until you press Write</source>
        <translation>Ничего не записывается, пока вы не нажмёте «Записать»</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Some maps are still being fitted.</source>
        <translation>Некоторые карты ещё подгоняются.</translation>
    </message>
    <message>
        <source>There is nothing to write.</source>
        <translation>Записывать нечего.</translation>
    </message>
    <message>
        <source>Export weather .map…</source>
        <translation>Экспорт погоды в .map…</translation>
    </message>
    <message>
        <source>Write the weather alone, and get the compile step that puts it back, for J.A.C.K. and Hammer</source>
        <translation>Записать только погоду и получить шаг компиляции, который её возвращает: для J.A.C.K. и Hammer</translation>
    </message>
    <message>
        <source>Open a mod…</source>
        <translation>Открыть мод…</translation>
    </message>
    <message>
        <source>List all the maps of a mod</source>
        <translation>Показать все карты мода</translation>
    </message>
    <message>
        <source>Link the source…</source>
        <translation>Связать с исходником…</translation>
    </message>
    <message>
        <source>Choose the .map that Save updates too, so that a recompile keeps the weather</source>
        <translation>Выбрать .map, который тоже обновляется при сохранении, чтобы погода пережила компиляцию</translation>
    </message>
    <message>
        <source>Unlink the source</source>
        <translation>Отвязать исходник</translation>
    </message>
    <message>
        <source>Let Save write only the compiled map</source>
        <translation>Сохранять только в скомпилированную карту</translation>
    </message>
    <message>
        <source>Edit the story</source>
        <translation>Изменить сценарий</translation>
    </message>
    <message>
        <source>Say when the weather changes, and what sets that off</source>
        <translation>Задать, когда меняется погода и что это запускает</translation>
    </message>
    <message>
        <source>Delete the story</source>
        <translation>Удалить сценарий</translation>
    </message>
    <message>
        <source>Take out Squall&apos;s wiring, and put back the keys that it changed</source>
        <translation>Убрать связи, созданные Squall, и вернуть изменённые им ключи</translation>
    </message>
    <message>
        <source>{}, and {} more</source>
        <translation>{} и ещё {}</translation>
    </message>
    <message>
        <source>→ {}: cut off</source>
        <translation>→ {}: обрывается</translation>
    </message>
    <message>
        <source>→ {}: carried</source>
        <translation>→ {}: переносится</translation>
    </message>
    <message>
        <source>→ {}: replaced</source>
        <translation>→ {}: заменяется</translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>Не открывается</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Double-click a map to open it</source>
        <translation>Дважды щёлкните карту, чтобы открыть её</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Read the maps that are new or have changed</source>
        <translation>Прочитать новые и изменённые карты</translation>
    </message>
    <message>
        <source>No mod is open</source>
        <translation>Мод не открыт</translation>
    </message>
    <message>
        <source>{}: reading {} of {}</source>
        <translation>{}: чтение, {} из {}</translation>
    </message>
    <message numerus="yes">
        <source>{}: {} maps</source>
        <comment>{}: {} map</comment>
        <translation>
            <numerusform>{}: {} карта</numerusform>
            <numerusform>{}: {} карты</numerusform>
            <numerusform>{}: {} карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved the weather of {} maps.</source>
        <comment>Saved the weather of {} map.</comment>
        <translation>
            <numerusform>Сохранена погода {} карты.</numerusform>
            <numerusform>Сохранена погода {} карт.</numerusform>
            <numerusform>Сохранена погода {} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply a preset…</source>
        <translation>Применить пресет…</translation>
    </message>
    <message>
        <source>Fit a preset to each selected map, and see it before it is written</source>
        <translation>Подогнать пресет к каждой выбранной карте и увидеть результат до записи</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} с</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>Добавить клип</translation>
    </message>
    <message>
        <source>Add a change of the weather, or fire an entity, in the selected row</source>
        <translation>Добавить в выбранную строку смену погоды или запуск энтити</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Через</translation>
    </message>
    <message>
        <source>The seconds from the row&apos;s start to this clip</source>
        <translation>Секунды от начала строки до этого клипа</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>The seconds after which this clip and those beside it come again in the game; 0 for never</source>
        <translation>Через сколько секунд этот клип и соседние с ним повторяются в игре; 0 — никогда</translation>
    </message>
    <message>
        <source>More for the story</source>
        <translation>Ещё для сценария</translation>
    </message>
    <message>
        <source>Duplicate or delete the clip, or follow a level change</source>
        <translation>Дублировать или удалить клип, пройти смену уровня</translation>
    </message>
    <message>
        <source>The wiring branches too often for all of it to be shown.</source>
        <translation>Связи ветвятся слишком часто, чтобы показать их все.</translation>
    </message>
    <message>
        <source>Fired by…</source>
        <translation>Что запускает…</translation>
    </message>
    <message>
        <source>Choose what sets the selected clip going</source>
        <translation>Выбрать, что запускает выбранный клип</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Play the row</source>
        <translation>Проиграть строку</translation>
    </message>
    <message>
        <source>Play the selected row, or hold it</source>
        <translation>Проиграть выбранную строку или приостановить её</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Play the row again and again</source>
        <translation>Проигрывать строку снова и снова</translation>
    </message>
    <message>
        <source>How many times faster than in the game the story plays</source>
        <translation>Во сколько раз сценарий идёт быстрее, чем в игре</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Add a clip for each change of the weather.</source>
        <translation>Добавьте по клипу на каждую смену погоды.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>один раз</translation>
    </message>
    <message>
        <source>each time</source>
        <translation>каждый раз</translation>
    </message>
    <message>
        <source>{:.1f} s · {}/s · wind {:.0f} u/s</source>
        <translation>{:.1f} с · {}/с · ветер {:.0f} ед/с</translation>
    </message>
    <message>
        <source>Drag to see a moment in the view. Ctrl and the wheel zoom.</source>
        <translation>Тяните, чтобы увидеть момент в окне вида. Ctrl и колесо меняют масштаб.</translation>
    </message>
    <message>
        <source>Drag the clip for its delay, or its end for its fade. Ctrl copies it.</source>
        <translation>Тяните клип, чтобы изменить задержку, или его конец — переход. С Ctrl клип копируется.</translation>
    </message>
    <message>
        <source>not fired</source>
        <translation>не запускается</translation>
    </message>
    <message>
        <source>When: {}.</source>
        <translation>Когда: {}.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Сохранить ещё раз</translation>
    </message>
    <message>
        <source>The next compile will drop this weather: it is not in the map&apos;s source.</source>
        <translation>Следующая компиляция сотрёт эту погоду: её нет в исходнике карты.</translation>
    </message>
    <message>
        <source>{} has changed on disk since the map was compiled or opened. Writing both changes only its weather.</source>
        <translation>{} изменился на диске после компиляции или открытия карты. При записи обоих в нём изменится только погода.</translation>
    </message>
    <message>
        <source>{} is the fog of {}, in which the player sees {:.0f} units far.</source>
        <translation>{} — туман {}, в котором игрок видит на {:.0f} ед.</translation>
    </message>
    <message>
        <source>{} belongs to the weather of {}.</source>
        <translation>{} относится к погоде {}.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>{} (starts off)</source>
        <translation>{} (выключен в начале)</translation>
    </message>
    <message>
        <source>The weather of {}</source>
        <translation>Погода {}</translation>
    </message>
    <message>
        <source>No rain or snow</source>
        <translation>Без дождя и снега</translation>
    </message>
    <message>
        <source>fog hidden</source>
        <translation>туман скрыт</translation>
    </message>
    <message>
        <source>This map has only weather that Squall leaves alone. Problems says whose.</source>
        <translation>На этой карте есть только погода, которую Squall не трогает. Чья она, сказано в «Проблемах».</translation>
    </message>
    <message>
        <source>{} has other weather, so your unsaved rain is left out. Undo brings it back.</source>
        <translation>В {} другая погода, поэтому несохранённый дождь убран. Отмена вернёт его.</translation>
    </message>
    <message>
        <source>{} on or off</source>
        <translation>{}: вкл. или выкл.</translation>
    </message>
    <message>
        <source>An FGD tells your level editor about these entities, so that you can place them in the map&apos;s source: {}.</source>
        <translation>FGD рассказывает редактору уровней об этих энтити, чтобы их можно было поставить в исходнике карты: {}.</translation>
    </message>
    <message>
        <source>Your game&apos;s FGD. These classes are updated or added, and all else stays as it is. TrenchBroom loads only one FGD, so it needs this.</source>
        <translation>FGD вашей игры. Эти классы обновляются или добавляются, всё остальное остаётся как есть. TrenchBroom загружает только один FGD, поэтому ему нужно именно это.</translation>
    </message>
    <message>
        <source>The entity&apos;s keys, one &quot;key&quot; &quot;value&quot; to a line.</source>
        <translation>Ключи энтити, по одной паре &quot;ключ&quot; &quot;значение&quot; в строке.</translation>
    </message>
    <message>
        <source>Add fog</source>
        <translation>Добавить туман</translation>
    </message>
    <message>
        <source>Add fog of the kind that this mod draws</source>
        <translation>Добавить туман того вида, какой рисует этот мод</translation>
    </message>
    <message>
        <source>Delete all rain, snow and fog</source>
        <translation>Удалить весь дождь, снег и туман</translation>
    </message>
    <message>
        <source>Hide the fog to see the map while you edit. The map keeps it.</source>
        <translation>Скрыть туман, чтобы видеть карту при правке. В карте он остаётся.</translation>
    </message>
    <message>
        <source>From the sky</source>
        <translation>Как у неба</translation>
    </message>
    <message>
        <source>Take the sky&apos;s colour near the horizon, so that far things melt into it</source>
        <translation>Взять цвет неба у горизонта, чтобы даль сливалась с ним</translation>
    </message>
    <message>
        <source>The name by which triggers switch it on and off.
Entity key: targetname</source>
        <translation>Имя, по которому триггеры включают и выключают его.
Ключ энтити: targetname</translation>
    </message>
    <message>
        <source>Name of the fog</source>
        <translation>Имя тумана</translation>
    </message>
    <message>
        <source>Kind of fog</source>
        <translation>Вид тумана</translation>
    </message>
    <message>
        <source>Let it fall only around here</source>
        <translation>Пусть идёт только здесь</translation>
    </message>
    <message>
        <source>All keys…</source>
        <translation>Все ключи…</translation>
    </message>
    <message>
        <source>Delete fog</source>
        <translation>Удалить туман</translation>
    </message>
    <message>
        <source>Delete weather</source>
        <translation>Удалить погоду</translation>
    </message>
    <message>
        <source>Which fog</source>
        <translation>Какой туман</translation>
    </message>
    <message>
        <source>Which weather</source>
        <translation>Какая погода</translation>
    </message>
    <message>
        <source>The entity that the panel edits. The view shows it even if it starts off.</source>
        <translation>Энтити, которую правит панель. Она показана, даже если в начале выключена.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Энтити</translation>
    </message>
    <message>
        <source>Show or hide these keys</source>
        <translation>Показать или скрыть эти ключи</translation>
    </message>
    <message>
        <source>Trigger the fog</source>
        <translation>Запустить туман</translation>
    </message>
    <message>
        <source>Start as the map does, and switch it as a trigger would. It needs a name.</source>
        <translation>Начать, как начинает карта, и переключить, как это сделал бы триггер. Нужно имя.</translation>
    </message>
    <message>
        <source>More for the fog</source>
        <translation>Ещё для тумана</translation>
    </message>
    <message>
        <source>More for the weather</source>
        <translation>Ещё для погоды</translation>
    </message>
    <message>
        <source>Fire it from the story, edit all its keys, or delete it</source>
        <translation>Запустить из сценария, изменить все ключи или удалить</translation>
    </message>
    <message>
        <source>With these values the game draws no fog.</source>
        <translation>При таких значениях игра не рисует туман.</translation>
    </message>
    <message>
        <source>The player sees {:.0f} u far. At {:.0f} u things are half hidden.</source>
        <translation>Игрок видит на {:.0f} ед. На {:.0f} ед. всё скрыто наполовину.</translation>
    </message>
    <message>
        <source>Under this law the start and the end do not shape it.</source>
        <translation>При этом законе начало и конец на него не влияют.</translation>
    </message>
    <message>
        <source>It is off until it is fired.</source>
        <translation>Он выключен, пока его не запустят.</translation>
    </message>
    <message>
        <source>Fog in which the player sees about {} units far</source>
        <translation>Туман, в котором игрок видит примерно на {} ед.</translation>
    </message>
    <message>
        <source>Show the fog</source>
        <translation>Показывать туман</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Squall takes this {} for the fog of {}, by the mod and by its keys.</source>
        <translation>Судя по моду и по ключам, Squall считает этот {} туманом {}.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Take out the map&apos;s env_rain and env_snow</source>
        <translation>Убрать с карты env_rain и env_snow</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Entity class: {}</source>
        <translation>Класс энтити: {}</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Preview the player&apos;s own setting cl_weather {}, which is not part of the map. The game&apos;s default is 1.</source>
        <translation>Показать настройку игрока cl_weather {}, которая не входит в карту. В игре по умолчанию 1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Add a shower</source>
        <translation>Добавить осадки</translation>
    </message>
    <message>
        <source>Add more rain or snow. For a volume, make a func_rainvolume or a func_snowvolume in your editor.</source>
        <translation>Добавить ещё дождь или снег. Для объёма создайте в редакторе func_rainvolume или func_snowvolume.</translation>
    </message>
    <message>
        <source>Add rain or snow</source>
        <translation>Добавить дождь или снег</translation>
    </message>
    <message>
        <source>Rain and snow</source>
        <translation>Дождь и снег</translation>
    </message>
    <message>
        <source>Counter-Strike&apos;s rain and snow have no settings. Valve&apos;s client is closed, so this preview follows a re-creation of it, and the real game may differ.</source>
        <translation>У дождя и снега Counter-Strike нет настроек. Клиент Valve закрыт, поэтому просмотр следует воссозданному клиенту, и настоящая игра может отличаться.</translation>
    </message>
    <message>
        <source>The weather code that your mod has. It decides the entity names, the limits, the trace and whether a .pcs is read.</source>
        <translation>Код погоды в вашем моде. От него зависят имена энтити, пределы, трассировка и то, читается ли .pcs.</translation>
    </message>
    <message>
        <source>Particles {}</source>
        <translation>Частиц {}</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Выбрать цвет</translation>
    </message>
    <message>
        <source>Squall previews, checks and writes rain, snow and fog for Half-Life maps.</source>
        <translation>Squall показывает, проверяет и записывает дождь, снег и туман для карт Half-Life.</translation>
    </message>
    <message>
        <source>The software renderer is drawing.</source>
        <translation>Работает программный рендерер.</translation>
    </message>
    <message>
        <source>OpenGL driver: {}</source>
        <translation>Драйвер OpenGL: {}</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрое</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сглаженное</translation>
    </message>
    <message>
        <source>To suit the driver</source>
        <translation>По драйверу</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Smooth softens edges and keeps distant textures sharp. It is slow without a graphics card.</source>
        <translation>Сглаженное смягчает края и сохраняет резкость дальних текстур. Без видеокарты оно медленное.</translation>
    </message>
    <message>
        <source>This weather is on from the start. To have it come later, open the Story.</source>
        <translation>Эта погода действует с самого начала. Чтобы она пришла позже, откройте «Сценарий».</translation>
    </message>
    <message>
        <source>Select maps for a preset</source>
        <translation>Выберите карты для пресета</translation>
    </message>
    <message>
        <source>The game has all the sprites that this weather needs.</source>
        <translation>В игре есть все спрайты, нужные этой погоде.</translation>
    </message>
</context>
</TS>
