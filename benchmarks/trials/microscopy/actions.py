def book_scope(instrument, day, start, length, grant):
    return {}


def request_training(instrument, experience, trainee, email):
    return {}


def report_fault(instrument, problem, reporter):
    return {}


def submit_samples(service, samples, needed_by, email):
    return {}
