"""Tells an XML file's format by its root element, and passes the file to that format's reader."""

from typing import BinaryIO

from lxml import etree

from capta.claims import Content
from capta.errors import InputError, NoDocument
from capta.read.options import Options
from capta.read.packages import parsed_xml
from capta.read.records import read_ead, read_lido
from capta.read.tei import read_tei
from capta.read.transcriptions import is_hocr, read_alto, read_hocr, read_page_xml
from capta.read.trees import name_of, strip_namespaces, text_of

SUFFIXES = (".xml", ".tei", ".lido", ".ead", ".alto", ".page", ".pagexml")
_TEI = ("TEI", "TEI.2", "teiCorpus")
_CATALOGUES = {"lido": read_lido, "lidoWrap": read_lido, "ead": read_ead}
_TRANSCRIPTIONS = {"alto": read_alto, "PcGts": read_page_xml}
_HARVESTED = ("OAI-PMH", "ListRecords", "GetRecord", "Records", "records", "record")  # a reply, or a saved part of one
_KNOWN = "of XML formats, capta reads TEI, EpiDoc, LIDO, EAD, ALTO, PAGE and hOCR"


def read_xml(file: BinaryIO, options: Options, catalogue: str) -> Content:
    root = parsed_xml(file.read())
    if name_of(root) in _TEI:
        return read_tei(root)
    documents = _harvested(root) if name_of(root) in _HARVESTED else [root]
    content = _read(documents, options, catalogue)
    if text_of(root.find("{*}ListRecords/{*}resumptionToken")):
        more = "this OAI-PMH reply is one part of a longer list; harvest the others too"
        return content._replace(remark="; ".join(filter(None, [content.remark, more])))
    return content


def _harvested(reply: etree._Element) -> list[etree._Element]:
    """Returns the documents in an OAI-PMH reply. A record that was deleted has none."""
    if (error := reply.find("{*}error")) is not None:
        raise InputError(f"an OAI-PMH reply that holds only an error ({error.get('code')}); harvest it again")
    documents = [document for record in reply.iter("{*}record") for document in record.iterfind("{*}metadata/*")]
    if not documents and name_of(reply) == "OAI-PMH":
        raise InputError("an OAI-PMH reply with no records; harvest them with ListRecords or GetRecord")
    return documents or [reply]


def _read(documents: list[etree._Element], options: Options, catalogue: str) -> Content:
    kind = name_of(documents[0])
    if kind in _TEI:
        corpus = etree.Element("teiCorpus")
        corpus.extend(documents)
        return read_tei(parsed_xml(etree.tostring(corpus if len(corpus) > 1 else corpus[0], with_tail=False)))
    for document in documents:
        strip_namespaces(document)
    if kind in _CATALOGUES:
        return _CATALOGUES[kind](documents, options.columns, catalogue)
    if kind in _TRANSCRIPTIONS:
        return _TRANSCRIPTIONS[kind](documents)
    if kind == "html" and is_hocr(markup := etree.tostring(documents[0], encoding="unicode", method="html")):
        return read_hocr(markup)
    if kind in ("mets", "trpDocMetadata"):  # the second is Transkribus's
        raise NoDocument("XML that only describes other files; ingest the pages' ALTO or PAGE files")
    what = "XML whose root is" if documents[0].getparent() is None else "an OAI-PMH reply whose records are"
    raise InputError(f"{what} <{kind}>: {_KNOWN}")
