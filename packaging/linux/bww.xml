<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Desktops already know SGF and PGN. -->
  <mime-type type="application/x-gomoku-record">
    <comment>Gomoku record</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <glob pattern="*.psq"/>
    <glob pattern="*.rif"/>
    <glob pattern="*.bdt"/>
    <!-- Other kinds of file have these endings too, and keep them. -->
    <glob pattern="*.lib" weight="10"/>
    <glob pattern="*.pos" weight="10"/>
  </mime-type>
  <mime-type type="application/x-reversi-record">
    <comment>Reversi record</comment>
    <comment xml:lang="zh_CN">黑白棋棋谱</comment>
    <glob pattern="*.ggf"/>
    <glob pattern="*.wtb"/>
    <glob pattern="*.gam" weight="10"/>
  </mime-type>
</mime-info>
