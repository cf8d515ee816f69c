recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: DIETClassifier
  - name: RegexEntityExtractor
  - name: DucklingEntityExtractor
    dimensions: [number, time, amount-of-money, duration, distance, email]
    timezone: UTC
  - name: SpacyEntityExtractor
    dimensions: [PERSON]
  - name: EntitySynonymMapper
  - name: ResponseSelector
  - name: FallbackClassifier
    threshold: 0.4
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - name: TEDPolicy
