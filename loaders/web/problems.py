"""Every error as a page tells it: a kind, a Portuguese sentence and a next step. The English goes to the terminal."""

import logging
from dataclasses import dataclass, field

import duckdb

from loaders.asking.fetching import IncompleteFetchError
from loaders.core.errors import SuslakeError
from loaders.core.secrets import explained
from loaders.presenting.failures import failure_kind, failure_text

_log = logging.getLogger("suslake")
_ASK_FOR_HELP = "A janela do terminal tem os detalhes, para quem for ajudar."
# By kind: the title, the sentence for an error that has none of its own, and the next step.
_KINDS = {
    "question": (
        "Essa pergunta precisa de um ajuste",
        "Essas escolhas não podem ser calculadas juntas.",
        "Mude as escolhas, e peça de novo.",
    ),
    "lacking": (
        "Faltam os dados desta pergunta",
        "Os arquivos ainda não estão neste computador.",
        "O suslake vê o tamanho deles, baixa-os e então responde. Eles ficam guardados para as próximas perguntas.",
    ),
    "server": (
        "O servidor não respondeu",
        "Não foi possível falar com a fonte dos arquivos, ou ela parou no meio.",
        "Confira a sua conexão e tente de novo, ou use o espelho.",
    ),
    "bundle": (
        "Não foi possível ler o pacote de dados",
        "O servidor dele não respondeu, ou o pacote está sendo publicado de novo.",
        "Confira a sua conexão e recarregue a página. Se continuar assim, avise quem publicou o pacote.",
    ),
    "source": (
        "A fonte dos arquivos não foi encontrada",
        "A pasta ou o endereço com que o explorador foi aberto não existe.",
        "Ligue o disco ou a rede onde ela está, ou abra o explorador com outra fonte.",
    ),
    "incomplete": (
        "A fonte está incompleta",
        "O DATASUS pode estar publicando esses arquivos agora.",
        "Tente de novo em algumas horas.",
    ),
    "file": (
        "Um arquivo veio com defeito",
        "Ele ficou de fora, para não estragar os números.",
        "Tente de novo, ou use o espelho. Se o defeito continuar, ele é do arquivo publicado.",
    ),
    "size": ("Um arquivo é grande demais", "Ele ficou de fora.", f"Escolha outro período. {_ASK_FOR_HELP}"),
    "disk": (
        "Não foi possível usar o disco",
        "Ele pode estar cheio, ou a pasta dos dados pode estar protegida ou em uso.",
        "Libere espaço, feche os programas que usam a pasta, ou escolha menos estados e anos.",
    ),
    "less": ("A fonte tem menos do que antes", "Os dados já baixados foram mantidos.", "Tente de novo em alguns dias."),
    "differs": ("Já há outra versão", "Os dados já baixados foram mantidos.", "Procure atualizações em Meus dados."),
    "busy": (
        "Os dados estão em uso",
        "Outro programa do suslake está gravando neles.",
        "Espere que ele termine, e tente de novo.",
    ),
    "lake": (
        "Não foi possível ler ou gravar os dados",
        "Os dados guardados neste computador podem precisar de um reparo.",
        f"Tente de novo. {_ASK_FOR_HELP}",
    ),
    "internal": ("O suslake falhou", "O erro é do programa, e não seu.", f"Tente de novo. {_ASK_FOR_HELP}"),
    "address": ("Esta página não existe", "O endereço está errado, ou é antigo.", "Confira-o, ou volte ao início."),
    "session": (
        "Esta página é antiga",
        "Ela foi aberta antes de o explorador recomeçar.",
        "Volte, recarregue-a e tente de novo.",
    ),
    "read_only": (
        "Estes dados são somente para leitura",
        "Eles são um pacote publicado, ou estão em uma pasta protegida.",
        "Para baixar mais, abra o explorador na sua própria pasta de dados.",
    ),
}
_MOST_FILES = 10


@dataclass(frozen=True)
class Problem:
    """It may be `about` a dimension that the question must filter by, or about some `files`."""

    kind: str
    own_text: str | None = None
    about: str | None = None
    files: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return _KINDS[self.kind][0]

    @property
    def text(self) -> str:
        return self.own_text or _KINDS[self.kind][1]

    @property
    def step(self) -> str:
        return _KINDS[self.kind][2]

    @property
    def status(self) -> int:
        return {"question": 400, "lacking": 400, "address": 404, "session": 403, "read_only": 403}.get(self.kind, 500)


def problem_of(error: BaseException) -> Problem:
    if portuguese := getattr(error, "portuguese", None):
        return Problem(getattr(error, "kind", "question"), portuguese, getattr(error, "about", None))
    problem = Problem(_kind_of(error))
    if isinstance(error, IncompleteFetchError) and (failed := error.report.failed):
        files = [f"{each.dataset} {each.scope}: {failure_text(each.code)}." for each in failed]
        more = [f"E mais {len(files) - _MOST_FILES}."] * (len(files) > _MOST_FILES)
        problem = Problem(failure_kind(failed[0].code), files=files[:_MOST_FILES] + more)
    # A query is interrupted when its reader has left.
    if problem.kind != "lacking" and not isinstance(error, duckdb.InterruptException):
        _log.warning(explained(str(error)), exc_info=error if problem.kind == "internal" else None)
    return problem


def _kind_of(error: BaseException) -> str:
    if isinstance(error, IncompleteFetchError):
        return "lake" if error.report.published else "server"
    if isinstance(error, SuslakeError):
        is_wrapper = error.kind == "lake" and isinstance(error.__cause__, SuslakeError | OSError)
        return _kind_of(error.__cause__) if is_wrapper and error.__cause__ else error.kind
    return "disk" if isinstance(error, OSError) else "lake" if isinstance(error, duckdb.Error) else "internal"
