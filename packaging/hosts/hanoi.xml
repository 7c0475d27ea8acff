<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="hanoi" _label="Hanoi Monks">
  <command arg="--root"/>

  <!-- Lists, not sliders: the first choice of each passes nothing, and so leaves the matter to
       the legend and the configuration file. -->
  <hgroup>
    <vgroup>
      <select id="mode">
        <option id="mode-default" _label="The monks and their countdown"/>
        <option id="mode-solve" _label="Solve one tower after another" arg-set="--mode solve"/>
      </select>
      <select id="legend">
        <option id="legend-default" _label="Silicon disks since 1970"/>
        <option id="legend-hanoi" _label="Golden disks since 1010" arg-set="--legend hanoi"/>
      </select>
      <select id="theme">
        <option id="theme-default" _label="Usual theme"/>
        <option id="theme-silicon" _label="Silicon" arg-set="--theme silicon"/>
        <option id="theme-gold" _label="Gold" arg-set="--theme gold"/>
        <option id="theme-chalk" _label="Chalk" arg-set="--theme chalk"/>
        <option id="theme-paper" _label="Paper" arg-set="--theme paper"/>
        <option id="theme-emacs" _label="Emacs" arg-set="--theme emacs"/>
      </select>
    </vgroup>
    <vgroup>
      <select id="disks">
        <option id="disks-default" _label="Usual number of disks"/>
        <option id="disks-3" _label="3 disks" arg-set="--disks 3"/>
        <option id="disks-4" _label="4 disks" arg-set="--disks 4"/>
        <option id="disks-5" _label="5 disks" arg-set="--disks 5"/>
        <option id="disks-6" _label="6 disks" arg-set="--disks 6"/>
        <option id="disks-8" _label="8 disks" arg-set="--disks 8"/>
        <option id="disks-10" _label="10 disks" arg-set="--disks 10"/>
        <option id="disks-12" _label="12 disks" arg-set="--disks 12"/>
        <option id="disks-16" _label="16 disks" arg-set="--disks 16"/>
        <option id="disks-21" _label="21 disks" arg-set="--disks 21"/>
        <option id="disks-32" _label="32 disks" arg-set="--disks 32"/>
        <option id="disks-64" _label="64 disks" arg-set="--disks 64"/>
      </select>
      <select id="speed">
        <option id="speed-default" _label="Usual speed"/>
        <option id="speed-100ms" _label="Ten moves a second" arg-set="--period 100ms"/>
        <option id="speed-250ms" _label="Four moves a second" arg-set="--period 250ms"/>
        <option id="speed-500ms" _label="Two moves a second" arg-set="--period 500ms"/>
        <option id="speed-1s" _label="A move a second" arg-set="--period 1s"/>
        <option id="speed-3s" _label="A move every three seconds" arg-set="--period 3s"/>
        <option id="speed-1min" _label="A move a minute" arg-set="--period 1min"/>
      </select>
      <boolean id="quiet" _label="Fewer words" arg-set="--detail quiet"/>
      <boolean id="clock" _label="Clock" arg-set="--clock"/>
      <boolean id="bare" _label="No hall" arg-set="--scenery none"/>
      <boolean id="still" _label="Less motion" arg-set="--motion reduced"/>
      <boolean id="sound" _label="Thunder at the End" arg-set="--sound"/>
    </vgroup>
  </hgroup>

  <!-- Xfce's dialog does not wrap these lines. -->
  <_description>
Monks have moved 32 disks between three posts, one move a second,
since 1970. Each waits twice as long as the one before. In January 2038
the last one moves the biggest disk, and the world reboots.
  </_description>
</screensaver>
