"""Lists English prepositions, months and other such fixed sets of words, so that no profile has to."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PREPOSITIONS = _words(
    "about above across after against along alongside amid among amongst around as at atop before behind below beneath "
    "beside besides between beyond by despite during except for from in inside into like near of off on onto opposite "
    "outside over past per since than through throughout to toward towards under unlike until upon via with within "
    "without"
)
DETERMINERS = _words("a an another the this these that those its his her their each every both some several no")
FUNCTION_WORDS = (
    PREPOSITIONS
    | DETERMINERS
    | _words("although and because but however if nor or so though when where whereas which while who yet")
    | _words("is are was were has have had be been")
    | _words("i we he she it they")
    | _words("there here one two three all many most only also then now today once later not")
)
# These stand within a name: Leonardo da Vinci, Santa Maria del Fiore.
PARTICLES = _words("ki da das de degli dei del della der des di do dos du e el y al bin ibn la le van von zu &")
MONTHS = _words("january february march april may june july august september october november december")
