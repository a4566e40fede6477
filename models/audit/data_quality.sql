select * from {{ this.database }}.across.quality()
