addresses:
- [Alder Hall, 12 Mill Lane, '54.1021, -1.5530']
agreements:
- [Kasthamandap, damage.cause, earthquake, '2']
- [Kasthamandap, damage.date, '2015', '2']
- [Kasthamandap, fabric.material, wood, '2']
- [Kasthamandap, location.place, Kathmandu, '2']
altered:
- [Alder Hall, east wing, '1790', Hugh Tarrant]
born:
- [Arniko, '1245', '']
- [Lain Singh Bangdel, '1919', Darjeeling]
builders-of-several:
- [Pratap Malla, Anantapur]
- [Pratap Malla, Pratappur]
built-by-century:
- ['-5', Parthenon]
- ['12', Uma-Maheshvara Stele]
- ['13', White Stupa]
- ['17', Krishna Mandir]
- ['17', Vishwanath Temple]
- ['18', Kumari Ghar]
- ['18', Nyatapola Temple]
built-in-reign:
- [Kublai Khan, White Stupa, '1279']
- [Siddhi Narasimha Malla, Vishwanath Temple, '1627']
built-when:
- [Anantapur, '', Pratap Malla]
- [Krishna Mandir, '1637', Siddhi Narasimha Malla]
- [Kumari Ghar, '1757', Jaya Prakash Malla]
- [Nyatapola Temple, NS 822, Bhupatindra Malla]
- [Parthenon, 432 BC, Iktinos]
- [Parthenon, 432 BC, Kallikrates]
- [Pratappur, '', Pratap Malla]
- [Uma-Maheshvara Stele, 12th century, '']
- [Vishwanath Temple, '1627', '']
- [White Stupa, '1279', Arniko]
condition:
- [Kasthamandap, Good, '2022']
- [Kasthamandap, Ruined, November 2015]
- [Parthenon, Ruined, '']
damaged:
- [Anantapur, '2015', earthquake]
- [Bhairavnath Temple, '1934', earthquake]
- [Kasthamandap, '2015', earthquake]
- [Krishna Mandir, '2015', earthquake]
- [Parthenon, '1687', explosion]
- [Pratappur, '2003', fire]
- [Pratappur, '2011', lightning]
- [White Stupa, '1976', earthquake]
damaged-not-restored:
- [Anantapur, '2015', earthquake]
- [Bhairavnath Temple, '1934', earthquake]
- [Parthenon, '1687', explosion]
- [Pratappur, '2003', fire]
- [Pratappur, '2011', lightning]
damaged-repeatedly:
- [Pratappur, '2003', fire]
- [Pratappur, '2011', lightning]
dedications:
- [Athena, Parthenon, Athens]
- [Bhairava, Bhairavnath Temple, Bhaktapur]
- [Gorakhnath, Kasthamandap, Kathmandu]
- [Kṛṣṇa, Krishna Mandir, Patan Durbar Square]
- [Siddhi Lakshmi, Nyatapola Temple, Bhaktapur]
- [Śiva, Vishwanath Temple, Patan Durbar Square]
denied:
- [Nyatapola Temple, loss.cause, earthquake, nyatapola]
- [Nyatapola Temple, loss.date, '1934', nyatapola]
depictions:
- [Mahabharata, Krishna Mandir]
- [Parvati, Uma-Maheshvara Stele]
- [Ramayana, Krishna Mandir]
- [Shiva, Uma-Maheshvara Stele]
disagreements:
- [Kasthamandap, construction.date, 12th century, kasthamandap-2017]
- [Kasthamandap, construction.date, 7th century, kasthamandap-2022]
donations:
- [Great Vajra, Pratap Malla, '1668']
earthquake-toll:
- ['1934', '1']
- ['1976', '1']
- ['2015', '3']
excavated:
- [Alder Priory, '1931', Edith Colby]
festivals:
- [Bhairavnath Temple, Bisket Jatra, '']
- [Krishna Mandir, Krishna Janmashtami, '']
- [Kumari Ghar, Indra Jatra, '']
- [Swayambhu, Gunla, Newar Buddhists]
festivals-at-damaged:
- [Bisket Jatra, Bhairavnath Temple, Bhairavnath Temple, '1934']
- [Gunla, Swayambhu, Anantapur, '2015']
- [Gunla, Swayambhu, Pratappur, '2003']
- [Gunla, Swayambhu, Pratappur, '2011']
- [Krishna Janmashtami, Krishna Mandir, Krishna Mandir, '2015']
identified-deities:
- [Athena, Minerva]
- [Bhairava, Śiva]
- [Durgā, Taleju]
- [Minerva, Athena]
- [Taleju, Durgā]
- [Śiva, Bhairava]
inscriptions:
- [Krishna Mandir, NS 757, '1637']
keepers:
- [Uma-Maheshvara Stele, Museum of Indian Art, '1985']
- [Uma-Maheshvara Stele, Patan Museum, '2000']
kept-after-theft:
- [Uma-Maheshvara Stele, '1982', Museum of Indian Art, '1985']
- [Uma-Maheshvara Stele, '1982', Patan Museum, '2000']
kumari-houses:
- [Royal Kumari, Kumari Ghar, Jaya Prakash Malla, '1757']
kumaris:
- [Royal Kumari, Amita Shakya, 1991 to 2001, '']
- [Royal Kumari, Rashmila Shakya, 1984 to 1991, Taleju]
legends:
- [Kasthamandap, construction.agent, Lilavajra]
listed:
- [Alder Hall, Grade II, '1952', '1150123']
lost:
- [Uma-Maheshvara Stele, '1982', theft]
made-of:
- [Great Vajra, copper]
- [Kasthamandap, brick]
- [Kasthamandap, wood]
- [Krishna Mandir, stone]
- [Kumari Ghar, brick]
- [Kumari Ghar, wood]
- [Nyatapola Temple, brick]
- [Nyatapola Temple, wood]
- [Parthenon, marble]
- [Uma-Maheshvara Stele, stone]
- [White Stupa, brick]
materials-in-earthquakes:
- [brick, '4', '2']
- [copper, '1', '0']
- [marble, '1', '0']
- [stone, '2', '1']
- [wood, '3', '1']
needs-care:
- [Parthenon, Ruined, '']
oldest-in-place:
- [Athens, Parthenon, 432 BC]
- [Beijing, White Stupa, '1279']
- [Bhaktapur, Nyatapola Temple, NS 822]
- [Kathmandu, Kumari Ghar, '1757']
- [Patan Durbar Square, Vishwanath Temple, '1627']
only-planned:
- [Kasthamandap, restoration.agent, Campaign to Rebuild Kasthamandap, kasthamandap-2017]
only-reported:
- [Arniko, birth.place, Patan, arniko]
other-calendars:
- [Krishna Mandir, inscription.date, NS 757, NS, '1636', '1637', stated]
- [Nyatapola Temple, construction.date, NS 822, NS, '1701', '1702', stated]
other-names:
- [Kasthamandap, Maru Sattal]
parts:
- [Miaoying Temple, White Stupa]
- [Swayambhu, Anantapur]
- [Swayambhu, Great Vajra]
- [Swayambhu, Pratappur]
patronage:
- [Arniko, built, White Stupa]
- [Bhupatindra Malla, built, Nyatapola Temple]
- [Bhupatindra Malla, restored, Bhairavnath Temple]
- [Iktinos, built, Parthenon]
- [Jaya Prakash Malla, built, Kumari Ghar]
- [Kallikrates, built, Parthenon]
- [Kasthamandap Reconstruction Committee, restored, Kasthamandap]
- [Kathmandu Valley Preservation Trust, restored, Krishna Mandir]
- [Pratap Malla, built, Anantapur]
- [Pratap Malla, built, Pratappur]
- [Pratap Malla, donated, Great Vajra]
- [Siddhi Narasimha Malla, built, Krishna Mandir]
provenance:
- [Alder Hall, Lucas Orme, '1902', '', sale, '']
- [Alder Hall, Mary Vane, '1850', '1902', descent, York]
restored:
- [Bhairavnath Temple, '1717', Bhupatindra Malla]
- [Kasthamandap, '2021', Kasthamandap Reconstruction Committee]
- [Krishna Mandir, '2018', Kathmandu Valley Preservation Trust]
- [White Stupa, '1978', '']
restored-after-earthquake:
- [Kasthamandap, '2015', '2021']
- [Krishna Mandir, '2015', '2018']
- [White Stupa, '1976', '1978']
shrines-of-equivalents:
- [Bhairava, Śiva, Vishwanath Temple]
- [Minerva, Athena, Parthenon]
- [Śiva, Bhairava, Bhairavnath Temple]
single-source:
- [Alder Hall, alder-hall]
- [Alder Priory, alder-hall]
- [Anantapur, swayambhu]
- [Bhairavnath Temple, nyatapola]
- [Great Vajra, swayambhu]
- [Krishna Mandir, krishna-mandir]
- [Kumari Ghar, kumari-ghar]
- [Miaoying Temple, arniko]
- [Nyatapola Temple, nyatapola]
- [Parthenon, parthenon]
- [Pratappur, swayambhu]
- [Swayambhu, swayambhu]
- [Uma-Maheshvara Stele, uma-maheshvara]
- [Vishwanath Temple, krishna-mandir]
- [White Stupa, arniko]
sizes:
- [Alder Hall, height, 14 m]
- [Alder Hall, length, 32 m]
sources:
- [Alder Hall, alder-hall]
- [Alder Priory, alder-hall]
- [Anantapur, swayambhu]
- [Bhairavnath Temple, nyatapola]
- [Great Vajra, swayambhu]
- [Kasthamandap, kasthamandap-2017]
- [Kasthamandap, kasthamandap-2022]
- [Krishna Mandir, krishna-mandir]
- [Kumari Ghar, kumari-ghar]
- [Miaoying Temple, arniko]
- [Nyatapola Temple, nyatapola]
- [Parthenon, parthenon]
- [Pratappur, swayambhu]
- [Swayambhu, swayambhu]
- [Uma-Maheshvara Stele, uma-maheshvara]
- [Vishwanath Temple, krishna-mandir]
- [White Stupa, arniko]
stands-where:
- [Athens, Parthenon]
- [Beijing, White Stupa]
- [Bhaktapur, Bhairavnath Temple]
- [Bhaktapur, Nyatapola Temple]
- [Kathmandu, Kasthamandap]
- [Kathmandu, Kumari Ghar]
- [Kathmandu, Swayambhu]
- [Patan Durbar Square, Krishna Mandir]
- [Patan Durbar Square, Vishwanath Temple]
stands-where-worked:
- [Arniko, Beijing, White Stupa]
- [Phidias, Athens, Parthenon]
styles:
- [Doric, Parthenon, 432 BC]
- [pagoda, Kasthamandap, '']
- [pagoda, Nyatapola Temple, NS 822]
- [śikhara, Anantapur, '']
- [śikhara, Krishna Mandir, '1637']
- [śikhara, Pratappur, '']
threats:
- [earthquake, '5']
- [explosion, '1']
- [fire, '1']
- [lightning, '1']
- [theft, '1']
types:
- [house, Alder Hall, '']
- [monastery, Alder Priory, Christianity]
unattributed:
- [Alder Hall]
- [Alder Priory]
- [Bhairavnath Temple]
- [Great Vajra]
- [Kasthamandap]
- [Swayambhu]
- [Uma-Maheshvara Stele]
- [Vishwanath Temple]
undated:
- [Alder Hall]
- [Alder Priory]
- [Anantapur]
- [Bhairavnath Temple]
- [Great Vajra]
- [Kasthamandap]
- [Pratappur]
- [Swayambhu]
unplaced:
- [Alder Hall]
- [Alder Priory]
- [Uma-Maheshvara Stele]
uses:
- [Alder Hall, school, '1940']
worked-where:
- [Athens, Phidias]
- [Beijing, Arniko]
- [Tibet, Arniko]
written-about:
- [Arniko, Cheng Jufu]
- [Parthenon, Pausanias]
- [Uma-Maheshvara Stele, Lain Singh Bangdel]
