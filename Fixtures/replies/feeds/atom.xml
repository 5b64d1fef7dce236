<?xml version="1.0"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://club.example/">
  <title>Club Notes</title>
  <entry>
    <title>Under-12s &lt;b&gt; team win</title>
    <link rel="edit" href="/edit/1"/>
    <link href="/notes/1"/>
    <link rel="enclosure" type="image/png" href="/team.png"/>
    <updated>2026-03-14T14:00:00Z</updated>
    <published>2026-03-14T13:00:00+01:00</published>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>Three</p><p>goals.</p></div></content>
  </entry>
</feed>
