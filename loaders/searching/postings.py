"""Which documents have each word, and with what BM25 score, as SQL on `documents` and `wording`."""

from loaders.searching.words import singular, stemmer, word_list

# How much a word counts where it is not of the name itself.
_ALIKE, _ASIDE = 0.9, 0.6
# Nobody types these, so a name is whole without them.
_OPTIONAL = r"\([^)]*\)|\[[^\]]*\]|(?i:n[aã]o especificad[ao]s?)"


def store_postings(language: str) -> str:
    """Scores are worked out here and stored in order of term, so that a question reads only the blocks of its words.

    `share` is how much of the document's name the word is. `spelling` tells taxa from táxi, which have one stem.
    """

    def words(text: str) -> str:
        each = singular("word", language)
        return f"unnest(list_transform({word_list(text, language)}, lambda word: {each}))"

    return f"""
        create or replace temp table written as
        with found as (
            select id, {words(f"regexp_replace(text, '{_OPTIONAL}', ' ', 'g')")} as word, 1 as strength, true as is_name
            from documents
            union all
            select id, {words(f"array_to_string(regexp_extract_all(text, '{_OPTIONAL}'), ' ')")}, {_ALIKE}, false
            from documents
            union all
            select id, {words("aside")}, {_ASIDE}, false from documents
        )
        select
            id, stem(word, '{stemmer(language)}') as term, arg_max(word, (strength, word)) as word,
            max(strength) as strength, bool_or(is_name) as is_name
        from found group by all;

        create or replace temp table scored as
        with sizes as (select id, greatest(count_if(is_name), 1) as size from written group by id),

        phrases as (
            select *, stem(word, '{stemmer(language)}') as term, count(*) over (partition by alike, phrase) as length
            from (select *, {words("phrase")} as word from wording where '{language}' = 'pt')
        ),

        -- A document with one phrase of a set also has the others.
        worded as (
            select id, alike, count_if(is_name) as covered, min(strength) as strength
            from written join phrases using (term)
            where rtrim(written.word, 'aeos') = rtrim(phrases.word, 'aeos')
            group by id, alike, phrase having count(*) = any_value(length)
        ),

        held as (
            select
                id, term, arg_max(word, (strength, word)) as word, max(strength) as strength,
                arg_max(covered, (strength, covered)) as covered
            from (
                select id, term, word, strength, is_name::int as covered from written
                union all
                select id, term, word, strength * {_ALIKE}, covered / length from worded join phrases using (alike)
            )
            group by id, term
        )

        select
            id, term, word, covered / size as share,
            strength * 2.2 / (1 + 1.2 * (0.25 + 0.75 * size / (select avg(size) from sizes))) as strength
        from held join sizes using (id);

        create table part.terms as
        select
            term, (row_number() over (order by term))::integer as termid,
            ln(1 + ((select count(*) from documents) - count(*) + 0.5) / (count(*) + 0.5))::float as rarity
        from scored group by term order by term;

        create table part.postings as
        select
            termid, id, kind, codelist, word as spelling, share::float as share,
            (weight * strength)::float as strength, (weight * strength * rarity)::float as score
        from scored join part.terms using (term) join documents using (id)
        order by termid, id
    """
