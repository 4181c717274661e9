<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%Ln frame(s) of %L1 × %L2 pixels</source>
        <translation>
            <numerusform>%Ln frame of %L1 × %L2 pixels</numerusform>
            <numerusform>%Ln frames of %L1 × %L2 pixels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message numerus="yes">
        <source>Found a route of %Ln cell(s).</source>
        <translation>
            <numerusform>Found a route of %Ln cell.</numerusform>
            <numerusform>Found a route of %Ln cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::CheckPanel</name>
    <message numerus="yes">
        <source>Opens %Ln wall(s), marked with a red cross.</source>
        <translation>
            <numerusform>Opens %Ln wall, marked with a red cross.</numerusform>
            <numerusform>Opens %Ln walls, marked with a red cross.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Builds %Ln wall(s), drawn in blue.</source>
        <translation>
            <numerusform>Builds %Ln wall, drawn in blue.</numerusform>
            <numerusform>Builds %Ln walls, drawn in blue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::ComparePane</name>
    <message numerus="yes">
        <source>%Ln cell(s) longer</source>
        <translation>
            <numerusform>%Ln cell longer</numerusform>
            <numerusform>%Ln cells longer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SectionsForm</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved maze(s)</source>
        <translation>
            <numerusform>%Ln saved maze</numerusform>
            <numerusform>%Ln saved mazes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::StatusBar</name>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln dead end</numerusform>
            <numerusform>%Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln loop</numerusform>
            <numerusform>%Ln loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sealed area(s)</source>
        <translation>
            <numerusform>%Ln sealed area</numerusform>
            <numerusform>%Ln sealed areas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Route: %Ln cell(s)</source>
        <translation>
            <numerusform>Route: %Ln cell</numerusform>
            <numerusform>Route: %Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::TimelineBar</name>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln step/s</numerusform>
            <numerusform>%Ln steps/s</numerusform>
        </translation>
    </message>
</context>
</TS>
