def open_ticket(domain, problem, priority, email):
    return {"ticket": "T-3081"}


def restore_backup(domain, backup_day, database):
    return {}


def change_plan(account, plan, billing):
    return {}


def renew_domain(domain, years):
    return {"cost": 12 * years}
