<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright+json">
    <comment>Mazewright document</comment>
    <comment xml:lang="ru">Документ Mazewright</comment>
    <comment xml:lang="zh_CN">Mazewright 文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.mazewright.Mazewright"/>
    <magic priority="80">
      <match type="string" offset="0" value='{\n  "format": "mazewright",'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-micromouse-maze">
    <comment>Micromouse maze</comment>
    <comment xml:lang="ru">Лабиринт Micromouse</comment>
    <comment xml:lang="zh_CN">电脑鼠迷宫</comment>
    <icon name="org.mazewright.Mazewright"/>
    <glob pattern="*.maz"/>
  </mime-type>
</mime-info>
