<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plumbline-project">
    <comment>Plumbline project</comment>
    <comment xml:lang="zh_CN">Plumbline 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="plumbline"/>
    <glob pattern="*.plumb"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="PLMB"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
