<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Daily Quay</title>
    <item>
      <media:title>Not the headline</media:title>
      <title><![CDATA[Caff&egrave; &amp; calcio: Quayside sign a keeper]]></title>
      <description><![CDATA[<ul><li>Two-year deal</li></ul><p>He starts on <b>Saturday</b>.</p>]]></description>
      <link>https://news.example/keeper?utm_source=rss</link>
      <pubDate>Sat, 14 Mar 2026 11:00:00 GMT</pubDate>
      <media:thumbnail url="https://news.example/small.jpg" width="140"/>
      <media:content url="https://news.example/keeper.jpg" width="700"/>
      <media:content url="https://news.example/clip" type="video/mp4" width="1280"/>
    </item>
    <item>
      <title>Undated notice</title>
      <link>https://news.example/gone</link>
    </item>
    <item>
      <title>Perché Mill &amp; Forge vincono</title>
      <description>&lt;img src="/inline.jpg"&gt;Un’analisi.</description>
      <link>https://news.example/why</link>
      <pubDate>sab, 14 mar 2026 13:30:00 +0100</pubDate>
    </item>
    <item>
      <title>Quayside sign a keeper, again</title>
      <link>https://news.example/keeper#comments</link>
      <pubDate>Sat, 14 Mar 2026 10:00:00 GMT</pubDate>
    </item>
  </channel>
</rss>
