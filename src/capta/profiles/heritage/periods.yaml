# Named periods as [first, last] CE year. Their limits are conventions, so such dates count as approximate.
# A name without years means different times in different regions: it is kept as a doubtful date.
Hellenistic period: [-322, -30]
Victorian period: [1837, 1901]
Georgian period: [1714, 1837]
Tudor period: [1485, 1603]
Nara period: [710, 794]
Heian period: [794, 1185]
Kamakura period: [1185, 1333]
Edo period: [1603, 1868]
Tang period: [618, 907]
Ming period: [1368, 1644]
Qing period: [1644, 1912]
Gupta period: [319, 550]
Mughal period: [1526, 1857]
Chola period: [848, 1279]
medieval period: null
Middle Ages: null
Roman period: null
colonial period: null
# Nepal
Licchavi period: [400, 879]
Lichhavi period: [400, 879]
Lichchhavi period: [400, 879]
Malla period: [1200, 1769]
Shah period: [1768, 2008]
Śāha period: [1768, 2008]
Rana period: [1846, 1951]
