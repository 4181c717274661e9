<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazewright.Mazewright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mazewright</name>
  <summary>Make, watch, edit and export mazes</summary>
  <description>
    <p>
      Mazewright generates mazes in any shape, shows each algorithm step by step, and lets you edit
      wall by wall in 2D and 3D. It opens photos and text mazes, and exports pictures, puzzle books,
      laser drawings, 3D prints and game levels.
    </p>
  </description>
  <launchable type="desktop-id">org.mazewright.Mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <binary>mazewright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
