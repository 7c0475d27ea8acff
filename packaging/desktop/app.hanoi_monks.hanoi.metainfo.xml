<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.hanoi_monks.hanoi</id>
  <name>Hanoi Monks</name>
  <summary>Towers of Hanoi screensaver with a countdown to 2038</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Monks have moved 32 disks between three posts, one move a second, since 1970. Hanoi Monks
      shows where they are, how long each disk waits for its turn, and how long the world has left.
      It also solves smaller towers, each taking twice as long as the last, explains why, and lets
      you play.
    </p>
  </description>
  <launchable type="desktop-id">hanoi.desktop</launchable>
  <provides>
    <binary>hanoi</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
